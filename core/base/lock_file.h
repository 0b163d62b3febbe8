#pragma once

#include <cstdint>
#include <filesystem>

#include "core/base/file_descriptor.h"
#include "core/base/progress.h"

namespace edgewise {

/// Numbered exclusive locks in one file. The kernel releases them when this object is destroyed or
/// its process dies, however it dies. Two objects exclude each other even within a process.
class LockFile {
public:
    explicit LockFile(std::filesystem::path path);

    /// Needs no write permission, and does not create the file.
    static bool is_held(const std::filesystem::path& path, std::int64_t number);

    bool try_acquire(std::int64_t number) const;
    /// Shows `stage` while it waits, and can be cancelled meanwhile.
    void acquire(std::int64_t number, const std::string& stage, const Progress& progress) const;
    void release(std::int64_t number) const;
    bool is_held_elsewhere(std::int64_t number) const;

private:
    std::filesystem::path path_;
    FileDescriptor file_;
};

}  // namespace edgewise
