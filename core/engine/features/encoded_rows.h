#pragma once

#include "core/data/encoding/encoder.h"
#include "core/engine/features/feature_store.h"

namespace edgewise {

/// Encodes feature rows as they are asked for, so that a large matrix needs no encoded copy.
class EncodedRows final : public RowSource {
public:
    /// The raw rows come from `source` or, if that is null, from `raw`.
    EncodedRows(std::shared_ptr<const Encoder> encoder, const Features& raw,
                std::shared_ptr<RowSource> source)
        : encoder_(std::move(encoder)), raw_(raw), source_(std::move(source)) {}

    void gather_features(std::span<const NodeId> nodes, FeatureArrays& rows) override {
        if (!source_) {
            encoder_->encode(raw_, Encoder::RawRows::ByNode, nodes, rows);
            return;
        }
        source_->gather_features(nodes, gathered_);
        encoder_->encode(gathered_.view(), Encoder::RawRows::Gathered, nodes, rows);
    }
    CacheCounts take_cache_counts() override {
        return source_ ? source_->take_cache_counts() : CacheCounts();
    }

private:
    std::shared_ptr<const Encoder> encoder_;
    Features raw_;
    std::shared_ptr<RowSource> source_;
    FeatureArrays gathered_;
};

}  // namespace edgewise
