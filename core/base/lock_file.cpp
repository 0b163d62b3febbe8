#include "core/base/lock_file.h"

#include <fcntl.h>

#include <cerrno>
#include <thread>

#include "core/base/error.h"

namespace edgewise {
namespace {

struct flock byte_lock(short type, std::int64_t position) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_whence = SEEK_SET;
    lock.l_start = position;
    lock.l_len = 1;
    return lock;
}

bool is_byte_locked(const FileDescriptor& file, std::int64_t position) {
    auto lock = byte_lock(F_WRLCK, position);
    return ::fcntl(file.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace

LockFile::LockFile(std::filesystem::path path)
    : path_(std::move(path)), file_(::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (!file_) throw Error(tr("Cannot open %1: %2.", path_, system_reason()));
}

bool LockFile::try_acquire(std::int64_t number) const {
    auto lock = byte_lock(F_WRLCK, number);
    if (::fcntl(file_.get(), F_OFD_SETLK, &lock) == 0) return true;
    if (errno == EAGAIN || errno == EACCES) return false;
    throw Error(tr("Cannot lock %1: %2.", path_, system_reason()));
}

void LockFile::acquire(std::int64_t number, const std::string& stage,
                       const Progress& progress) const {
    while (!try_acquire(number)) {
        progress.update(stage);
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

void LockFile::release(std::int64_t number) const {
    auto lock = byte_lock(F_UNLCK, number);
    ::fcntl(file_.get(), F_OFD_SETLK, &lock);
}

bool LockFile::is_held_elsewhere(std::int64_t number) const {
    return is_byte_locked(file_, number);
}

bool LockFile::is_held(const std::filesystem::path& path, std::int64_t number) {
    return is_byte_locked(FileDescriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)), number);
}

}  // namespace edgewise
