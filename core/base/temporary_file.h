#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/file_descriptor.h"

namespace edgewise {

/// A scratch file for data that is too large for memory. It is unlinked at once, so it disappears
/// however the process ends.
class TemporaryFile {
public:
    /// An empty `folder` means the system's temporary folder.
    explicit TemporaryFile(const std::filesystem::path& folder);

    std::int64_t size() const { return written_ + std::ssize(pending_); }
    void append(std::string_view bytes);
    void read_at(std::int64_t offset, void* buffer, std::size_t size);

    /// Flushes the file and passes its ownership to the caller.
    FileDescriptor release() &&;

private:
    void flush();

    std::filesystem::path folder_;
    FileDescriptor file_;
    std::string pending_;
    std::int64_t written_ = 0;
};

}  // namespace edgewise
