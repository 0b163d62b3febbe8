#pragma once

#include "core/data/encoding/encoding.h"
#include "core/data/store/dataset.h"

namespace edgewise {

/// A dataset's dense features, encoded and then rounded to 16 bits. They are cached in the
/// dataset's folder on first use.
class HalfFeatures {
public:
    /// Throws InputError if a value is too large for float16.
    HalfFeatures(const std::filesystem::path& folder, const Dataset& dataset,
                 const Encoding& encoding, HalfType type, const Progress& progress = {});

    Features view() const;

private:
    std::int64_t width_;
    HalfType type_;
    MappedNpy file_;
};

}  // namespace edgewise
