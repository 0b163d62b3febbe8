#include "core/base/atomic_file.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <random>

#include "core/base/error.h"
#include "core/base/huge_pages.h"
#include "core/base/system.h"

namespace edgewise {
namespace {

constexpr const char* partial_prefix = ".partial-";

/// Uses a hash, since the file name plus a prefix could exceed the limit on name length.
std::string hidden_prefix_for(const std::filesystem::path& path) {
    return partial_prefix + to_text(std::filesystem::hash_value(path.filename())) + "-";
}

std::string host_tag() {
    return to_text(std::hash<std::string>()(host_name()));
}

/// ".partial-DESTINATION-HOST-PROCESS-RANDOM", so that other processes can identify the writer.
std::filesystem::path hidden_sibling(const std::filesystem::path& path) {
    return path.parent_path() /
           (hidden_prefix_for(path) + substitute("%1-%2-%3", {host_tag(), to_text(::getpid()),
                                                              to_text(std::random_device()())}));
}

/// Locks a byte far past the content, since on some network file systems a lock blocks writes.
struct flock liveness_lock(short type) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_start = std::int64_t{1} << 62U;
    lock.l_len = 1;
    return lock;
}

/// The lock lasts until the file or folder is closed, or the process dies.
FileDescriptor marked_as_alive(int descriptor) {
    auto lock = liveness_lock(F_RDLCK);
    if (descriptor >= 0) ::fcntl(descriptor, F_OFD_SETLK, &lock);
    return FileDescriptor(descriptor);
}

/// Also true if the file system cannot tell.
bool is_marked_as_alive(const std::filesystem::path& path) {
    const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file) return errno != ENOENT;
    auto lock = liveness_lock(F_WRLCK);
    return ::fcntl(file.get(), F_OFD_GETLK, &lock) != 0 || lock.l_type != F_UNLCK;
}

bool names_dead_process(std::string_view hidden_name) {
    const auto fields = split(hidden_name, '-');
    if (fields.size() != 5 || fields[2] != host_tag()) return false;
    const auto process = parse_integer(fields[3]);
    return process && ::kill(static_cast<pid_t>(*process), 0) != 0 && errno == ESRCH;
}

/// Locks may not be visible across hosts. So a temporary file for another destination is removed
/// only if its writer is known to be dead.
void remove_abandoned_siblings(const std::filesystem::path& destination) {
    const auto folder = std::filesystem::absolute(destination).parent_path();
    const auto own_prefix = hidden_prefix_for(destination);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        // libzip writes to the hidden name with an extension of its own, and renames that.
        const auto name = entry.path().stem().string();
        if (name.starts_with(partial_prefix) &&
            (name.starts_with(own_prefix) || names_dead_process(name)) &&
            !is_marked_as_alive(folder / name))
            std::filesystem::remove_all(entry.path(), ignored);
    }
}

/// A shell that removes the folder when the pipe closes. It has a session of its own, and none of
/// this process's files, so it holds no lock. Returns its process ID, or 0 if it cannot start.
int start_watcher(const FileDescriptor& pipe, const std::filesystem::path& folder) {
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, pipe.get(), STDIN_FILENO);
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDOUT_FILENO);
    posix_spawnattr_t options;
    ::posix_spawnattr_init(&options);
    ::posix_spawnattr_setflags(&options, POSIX_SPAWN_SETSID);
    std::array<std::string, 4> words{"sh", "-c", R"(read -r _; rm -rf -- "$0")", folder};
    const std::array<char*, 5> pointers{words[0].data(), words[1].data(), words[2].data(),
                                        words[3].data()};
    const std::array<char*, 1> no_variables{};
    pid_t watcher = 0;
    if (::posix_spawn(&watcher, "/bin/sh", &files, &options, pointers.data(),
                      no_variables.data()) != 0)
        watcher = 0;
    ::posix_spawnattr_destroy(&options);
    ::posix_spawn_file_actions_destroy(&files);
    return watcher;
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
    remove_abandoned_siblings(destination_);
    temporary_ = hidden_sibling(destination_);
    const auto folder = std::filesystem::absolute(temporary_).parent_path();
    file_ = marked_as_alive(::open(folder.c_str(), O_RDWR | O_TMPFILE | O_CLOEXEC, 0666));
    if (file_) return;
    is_named_ = true;
    file_ =
        marked_as_alive(::open(temporary_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file_) throw InputError(cannot_write(destination_, system_reason()));
}

AtomicFile::~AtomicFile() {
    if (file_ && is_named_) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
    if (!file_.write_at(size_, bytes)) fail();
    // Start writing large blocks to disk now, so that `commit` has little left to wait for.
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
    // Reopen by name, since a library that was given `temporary_path` may have replaced the file.
    if (is_named_) {
        auto written = marked_as_alive(::open(temporary_.c_str(), O_RDONLY | O_CLOEXEC));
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
    remove_abandoned_siblings(destination_);
    std::error_code error;
    std::filesystem::create_directories(temporary_, error);
    if (error) throw Error(tr("Cannot create %1: %2.", destination_, error.message()));
    lock_ = marked_as_alive(::open(temporary_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
    lifeline_ = FileDescriptor(ends[1]);
    watcher_ = start_watcher(FileDescriptor(ends[0]), std::filesystem::absolute(temporary_));
}

AtomicFolder::~AtomicFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(temporary_, ignored);
    if (watcher_ == 0) return;
    ::kill(watcher_, SIGKILL);
    ::waitpid(watcher_, nullptr, 0);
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
    // Network file systems do not support RENAME_EXCHANGE.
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
