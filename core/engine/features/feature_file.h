#pragma once

#include <filesystem>

#include "core/base/file_descriptor.h"
#include "core/engine/features/row_cache.h"

namespace edgewise {

/// A dense float32 matrix at the end of a file, such as a .npy file. It is read a few rows at a
/// time, bypassing the page cache.
class FeatureFile {
public:
    /// The ways of reading to try. Each is turned off if the system does not allow it.
    struct Methods {
        bool io_uring = true;
        bool direct = true;
    };

    FeatureFile(std::filesystem::path path, std::int64_t rows, std::int64_t width, Methods wanted);

    const Methods& methods() const { return methods_; }
    /// Such as "io_uring, past the page cache".
    std::string describe_methods() const;

    /// Each thread needs its own reader, which has its own I/O queue. The file must outlive it.
    std::unique_ptr<RowReader> make_reader() const;

private:
    class Reader;

    std::filesystem::path path_;
    FileDescriptor file_;
    std::int64_t row_bytes_;
    std::int64_t first_byte_;
    /// Reads begin and end at multiples of this.
    std::int64_t block_bytes_ = 1;
    Methods methods_;
};

}  // namespace edgewise
