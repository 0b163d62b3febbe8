#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "core/base/file_descriptor.h"

// Files and folders that appear whole or not at all.
namespace edgewise {

/// Written beside its destination, and moved there by `commit`. Otherwise it is removed. Where the
/// file system allows, it has no name until then, so that not even a kill leaves anything.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path destination);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void overwrite_start(std::string_view bytes);
    /// Names the file, for a library or another process that writes it itself.
    const std::filesystem::path& temporary_path();
    /// Within an AtomicFolder, the wait for the disk can be left to that.
    enum class Wait : std::uint8_t { Now, WithFolder };
    void commit(Wait wait = Wait::Now);

private:
    [[noreturn]] void fail() const;

    std::filesystem::path destination_;
    std::filesystem::path temporary_;
    FileDescriptor file_;
    bool is_named_ = false;
    std::int64_t size_ = 0;
};

/// An error message. Within an AtomicFolder, whose name means nothing, it names the one above.
std::string cannot_write(const std::filesystem::path& file, const std::string& reason);

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A folder filled under a hidden name. `commit` moves it into place, replacing any that is there.
/// It clears away what a killed writer of the same destination has left.
class AtomicFolder {
public:
    explicit AtomicFolder(std::filesystem::path destination);
    AtomicFolder(const AtomicFolder&) = delete;
    AtomicFolder& operator=(const AtomicFolder&) = delete;
    ~AtomicFolder();

    const std::filesystem::path& path() const { return temporary_; }
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path temporary_;
    /// Shows that its writer is alive.
    FileDescriptor lock_;
};

/// Nobody sees the folder half removed.
void remove_folder(const std::filesystem::path& folder);

/// Clears away what killed writers have left in a folder. No writer may be at work there.
void remove_partial_files(const std::filesystem::path& folder);

template <typename T>
std::string_view bytes_of(std::span<const T> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

}  // namespace edgewise
