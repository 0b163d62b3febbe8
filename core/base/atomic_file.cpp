#include "core/base/atomic_file.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cstdio>
#include <random>

#include "core/base/error.h"
#include "core/base/huge_pages.h"

namespace edgewise {
namespace {

constexpr const char* partial_prefix = ".partial-";

/// The name itself could be too long.
std::string hidden_prefix_for(const std::filesystem::path& path) {
    return partial_prefix + to_text(std::filesystem::hash_value(path.filename())) + "-";
}

std::filesystem::path hidden_sibling(const std::filesystem::path& path) {
    return path.parent_path() / (hidden_prefix_for(path) + to_text(std::random_device()()));
}

/// Not open if another process holds it, or the file system has no such locks.
FileDescriptor locked_folder(const std::filesystem::path& folder) {
    FileDescriptor file(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (file && ::flock(file.get(), LOCK_EX | LOCK_NB) != 0) file.close();
    return file;
}

}  // namespace

std::string cannot_write(const std::filesystem::path& file, const std::string& reason) {
    std::filesystem::path folder;
    for (const auto& name : file) {
        if (name.string().starts_with(partial_prefix))
            return tr("Cannot write in %1: %2.", folder.empty() ? "." : folder, reason);
        folder /= name;
    }
    return tr("Cannot write %1: %2.", file, reason);
}

AtomicFile::AtomicFile(std::filesystem::path destination) : destination_(std::move(destination)) {
    // A rename would replace a link, a pipe or a device, where the user means to write to it.
    if (std::filesystem::is_regular_file(destination_)) {
        destination_ = std::filesystem::canonical(destination_);
    } else if (std::filesystem::exists(destination_)) {
        throw InputError(tr("Cannot write %1: it is not an ordinary file.", destination_));
    }
    temporary_ = hidden_sibling(destination_);
    const auto folder = std::filesystem::absolute(temporary_).parent_path();
    file_ = FileDescriptor(::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
    if (file_) return;
    is_named_ = true;
    file_ =
        FileDescriptor(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file_) throw InputError(cannot_write(destination_, system_reason()));
}

AtomicFile::~AtomicFile() {
    if (file_ && is_named_) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
    if (!file_.write_at(size_, bytes)) fail();
    // The disk starts on a large write at once, so that `commit` has little left to wait for.
    if (bytes.size() >= huge_page_bytes)
        ::sync_file_range(file_.get(), size_, std::ssize(bytes), SYNC_FILE_RANGE_WRITE);
    size_ += std::ssize(bytes);
}

void AtomicFile::overwrite_start(std::string_view bytes) {
    if (!file_.write_at(0, bytes)) fail();
}

const std::filesystem::path& AtomicFile::temporary_path() {
    if (!is_named_ && ::linkat(AT_FDCWD, file_.path().c_str(), AT_FDCWD, temporary_.c_str(),
                               AT_SYMLINK_FOLLOW) != 0)
        fail();
    is_named_ = true;
    return temporary_;
}

void AtomicFile::commit(Wait wait) {
    // A library may have replaced a file that has a name.
    if (is_named_) {
        FileDescriptor written(::open(temporary_.c_str(), O_RDONLY | O_CLOEXEC));
        if (!written) fail();
        file_ = std::move(written);
    }
    if (wait == Wait::Now && ::fdatasync(file_.get()) != 0) fail();
    if (wait == Wait::WithFolder) ::sync_file_range(file_.get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    if (::rename(temporary_path().c_str(), destination_.c_str()) != 0) fail();
    file_.close();
}

void AtomicFile::fail() const {
    throw Error(cannot_write(destination_, system_reason()));
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

AtomicFolder::AtomicFolder(std::filesystem::path destination)
    : destination_(std::move(destination)), temporary_(hidden_sibling(destination_)) {
    std::error_code error;
    for (const auto& entry :
         std::filesystem::directory_iterator(destination_.parent_path(), error)) {
        if (entry.path().filename().string().starts_with(hidden_prefix_for(destination_)) &&
            locked_folder(entry.path()))
            std::filesystem::remove_all(entry.path(), error);
    }
    std::filesystem::create_directories(temporary_, error);
    if (error) throw Error(tr("Cannot create %1: %2.", destination_, error.message()));
    lock_ = locked_folder(temporary_);
}

AtomicFolder::~AtomicFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(temporary_, ignored);
}

void AtomicFolder::commit() {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(temporary_)) {
        if (entry.is_regular_file() &&
            ::fdatasync(FileDescriptor(::open(entry.path().c_str(), O_RDONLY | O_CLOEXEC)).get()) !=
                0)
            throw Error(cannot_write(destination_, system_reason()));
    }
    const char* from = temporary_.c_str();
    const char* to = destination_.c_str();
    // After an exchange the destructor removes the old folder.
    if (::rename(from, to) == 0 ||
        ::renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_EXCHANGE) == 0) {
        return;
    }
    // Network file systems cannot exchange.
    const auto old = hidden_sibling(destination_);
    std::filesystem::rename(destination_, old);
    std::filesystem::rename(temporary_, destination_);
    temporary_ = old;
}

void remove_folder(const std::filesystem::path& folder) {
    const auto doomed = hidden_sibling(folder);
    std::filesystem::rename(folder, doomed);
    std::filesystem::remove_all(doomed);
}

void remove_partial_files(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().filename().string().starts_with(partial_prefix)) {
            std::filesystem::remove_all(entry.path(), ignored);
        }
    }
}

}  // namespace edgewise
