#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "core/base/file_descriptor.h"

// Atomic writes: a file or folder appears complete or not at all.
namespace edgewise {

/// A file that is written next to its destination and renamed into place by `commit`. Without a
/// commit it is removed. Where the file system supports O_TMPFILE, the file has no name until then,
/// so even a killed process leaves nothing behind.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path destination);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void overwrite_start(std::string_view bytes);
    /// Gives the file a temporary name, so that a library or another process can write to it.
    const std::filesystem::path& temporary_path();
    /// Whether `commit` syncs the file to disk, or leaves that to the enclosing AtomicFolder.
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

/// The message for a failed write. For a file inside an AtomicFolder it names the parent folder,
/// since the hidden temporary name would mean nothing to the user.
std::string cannot_write(const std::filesystem::path& file, const std::string& reason);

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A folder that is filled under a hidden name. `commit` renames it into place, replacing any
/// existing folder. If the process is killed, a small watcher removes the hidden folder. Should
/// that die too, the next writer of the same destination does.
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
    /// Tells other processes that this folder's writer is still alive.
    FileDescriptor lock_;
    /// The watcher's process ID, and the pipe whose closing wakes it.
    int watcher_ = 0;
    FileDescriptor lifeline_;
};

/// Renames the folder before removing it, so that no reader sees it half removed.
void remove_folder(const std::filesystem::path& folder);

/// Removes the temporary files that killed writers left. No writer may be active in the folder.
void remove_partial_files(const std::filesystem::path& folder);

template <typename T>
std::string_view bytes_of(std::span<const T> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

}  // namespace edgewise
