#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/base/atomic_file.h"
#include "core/base/progress.h"

namespace edgewise {

/// Collects members, then writes them uncompressed. The file is written atomically.
class ZipWriter {
public:
    /// Returns a member's next bytes, which stay valid until the next call.
    using ChunkSource = std::function<std::string_view()>;

    /// A member's content is `header`, followed by `data_bytes` bytes from `source`.
    struct Entry {
        std::string file_name;
        std::string header;
        std::int64_t data_bytes = 0;
        ChunkSource source;
    };

    void add(Entry entry) { entries_.push_back(std::move(entry)); }
    void write(const std::filesystem::path& path, const Progress& progress = {},
               AtomicFile::Wait wait = AtomicFile::Wait::Now) const;

private:
    std::vector<Entry> entries_;
};

/// The description of a libzip error code.
std::string zip_reason(int code);

}  // namespace edgewise
