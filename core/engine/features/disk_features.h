#pragma once

#include "core/base/text.h"
#include "core/engine/features/feature_file.h"

namespace edgewise {

/// A dense feature matrix that stays on disk, behind a cache.
class DiskFeatures {
public:
    DiskFeatures(const std::filesystem::path& file, const RowCacheOptions& options)
        : options_(options), file_(file, options.nodes, options.width, {}), cache_(options) {}

    std::int64_t cache_bytes() const { return options_.bytes; }
    /// Each thread needs its own source. This object must outlive it.
    std::shared_ptr<RowSource> make_source() { return cache_.make_source(file_.make_reader()); }

    Translatable describe() const {
        return tr(
            "The features stay on disk, and are read with %1. Each rank caches %2 of them, with "
            "the policy %3.",
            file_.describe_methods(), readable_bytes(options_.bytes),
            cache_policy_entry(options_.policy).title);
    }

private:
    RowCacheOptions options_;
    FeatureFile file_;
    RowCache cache_;
};

}  // namespace edgewise
