#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/file_descriptor.h"

namespace edgewise {

/// Room on disk for what is too large for memory. The file has no name, so nothing is left of it
/// however the process ends.
class TemporaryFile {
public:
    /// An empty `folder` means the system's temporary folder.
    explicit TemporaryFile(const std::filesystem::path& folder);

    std::int64_t size() const { return written_ + std::ssize(pending_); }
    void append(std::string_view bytes);
    void read_at(std::int64_t offset, void* buffer, std::size_t size);

    /// Hands over the open file, with all that was appended.
    FileDescriptor release() &&;

private:
    void flush();

    std::filesystem::path folder_;
    FileDescriptor file_;
    std::string pending_;
    std::int64_t written_ = 0;
};

}  // namespace edgewise
