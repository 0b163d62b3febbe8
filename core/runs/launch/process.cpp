#include "core/runs/launch/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

#include "core/base/error.h"
#include "core/base/stopwatch.h"

namespace edgewise {
namespace {

std::vector<char*> null_terminated(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (auto& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> merged_environment(const Command& command) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        if (!command.environment.contains(std::string(split(*entry, '=').front())))
            entries.emplace_back(*entry);
    }
    for (const auto& [name, value] : command.environment) {
        if (!value.empty()) entries.push_back(join(std::array{name, value}, "="));
    }
    return entries;
}

int spawn(const Command& command, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    auto words = command.words;
    auto variables = merged_environment(command);
    pid_t id = 0;
    const int failure =
        posix_spawn(&id, words.at(0).c_str(), &files, &attributes, null_terminated(words).data(),
                    null_terminated(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw Error(tr("Cannot start %1: %2.", words[0], std::generic_category().message(failure)));
    }
    return id;
}

void reap(int id) {
    while (::waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

}  // namespace

Process::Process(const Command& command) {
    int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0) throw Error(tr("Cannot make a pipe: %1.", system_reason()));
    output_ = Channel(FileDescriptor(ends[0]));
    const FileDescriptor childs_end(ends[1]);
    id_ = spawn(command, childs_end.get());
}

Process::~Process() {
    if (exit_status()) return;
    send_signal(SIGKILL);
    reap(id_);
}

std::optional<int> Process::exit_status() {
    int status = 0;
    if (!exit_status_ && ::waitpid(id_, &status, WNOHANG) != 0) {
        exit_status_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }
    return exit_status_;
}

std::optional<int> Process::wait(double seconds) {
    for (const Stopwatch clock; !exit_status() && clock.seconds() < seconds;) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return exit_status_;
}

void Process::send_signal(int number) const {
    if (!exit_status_) ::kill(id_, number);
}

ProcessWatch::ProcessWatch(int id) : descriptor_(int(::syscall(SYS_pidfd_open, id, 0))) {}

void ProcessWatch::wait(double seconds) const {
    pollfd watched{descriptor_.get(), POLLIN, 0};
    if (descriptor_) ::poll(&watched, 1, int(1000 * seconds));
}

void follow_lines(Process& process, const Progress& progress,
                  const std::function<bool(const std::string&)>& take) {
    constexpr int cancel_check_milliseconds = 100;
    for (auto& output = process.output();;) {
        progress.check_cancelled();
        pollfd waiting{output.descriptor(), POLLIN, 0};
        if (::poll(&waiting, 1, cancel_check_milliseconds) <= 0) continue;
        if (!output.receive()) return;
        while (const auto line = output.take_line()) {
            if (!take(*line)) return;
        }
    }
}

Captured capture(const Command& command) {
    Process process(command);
    Captured captured;
    follow_lines(process, {}, [&](const std::string& line) {
        captured.lines.push_back(line);
        return true;
    });
    captured.exit_status = process.wait(5).value_or(128 + SIGKILL);
    return captured;
}

void start_detached(const Command& command) {
    const FileDescriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    std::thread(reap, spawn(command, nowhere.get())).detach();
}

}  // namespace edgewise
