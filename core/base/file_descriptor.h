#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace edgewise {

/// Owns an open file, pipe or socket.
class FileDescriptor {
public:
    FileDescriptor() = default;
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~FileDescriptor() { close(); }

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }
    /// A path that opens the file even if the file has no name.
    std::string path() const { return "/proc/self/fd/" + std::to_string(number_); }

    /// Returns false, with errno set, unless all the bytes were written.
    bool write_at(std::int64_t offset, std::string_view bytes) const {
        while (!bytes.empty()) {
            const auto written = ::pwrite(number_, bytes.data(), bytes.size(), offset);
            if (written < 0 && errno == EINTR) continue;
            if (written < 0) return false;
            bytes.remove_prefix(static_cast<std::size_t>(written));
            offset += written;
        }
        return true;
    }

    /// Gives up ownership without closing the descriptor.
    void release() { number_ = -1; }

    void close() {
        if (number_ >= 0) ::close(std::exchange(number_, -1));
    }

private:
    int number_ = -1;
};

}  // namespace edgewise
