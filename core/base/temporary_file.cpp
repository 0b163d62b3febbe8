#include "core/base/temporary_file.h"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>

#include "core/base/error.h"

namespace edgewise {

TemporaryFile::TemporaryFile(const std::filesystem::path& folder)
    : folder_(folder.empty() ? std::filesystem::temp_directory_path() : folder) {
    std::error_code reported_below;
    std::filesystem::create_directories(folder_, reported_below);
    file_ = FileDescriptor(::open(folder_.c_str(), O_RDWR | O_TMPFILE | O_CLOEXEC, 0600));
    if (file_) return;
    // Network file systems lack O_TMPFILE.
    auto name = (folder_ / ".partial-XXXXXX").string();
    file_ = FileDescriptor(::mkostemp(name.data(), O_CLOEXEC));
    if (!file_) throw Error(tr("Cannot write in %1: %2.", folder_, system_reason()));
    ::unlink(name.c_str());
}

void TemporaryFile::append(std::string_view bytes) {
    constexpr std::size_t buffer_bytes = 1U << 20U;
    pending_ += bytes;
    if (pending_.size() >= buffer_bytes) flush();
}

void TemporaryFile::flush() {
    if (!file_.write_at(written_, pending_))
        throw Error(tr("Cannot write in %1: %2.", folder_, system_reason()));
    written_ += std::ssize(pending_);
    pending_.clear();
}

void TemporaryFile::read_at(std::int64_t offset, void* buffer, std::size_t size) {
    flush();
    for (char* to = static_cast<char*>(buffer); size > 0;) {
        const auto got = ::pread(file_.get(), to, size, offset);
        if (got < 0 && errno == EINTR) continue;
        if (got <= 0) throw Error(tr("Cannot read in %1: %2.", folder_, system_reason()));
        to += got;
        offset += got;
        size -= static_cast<std::size_t>(got);
    }
}

FileDescriptor TemporaryFile::release() && {
    flush();
    return std::move(file_);
}

}  // namespace edgewise
