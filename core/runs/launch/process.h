#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/job/channel.h"

namespace edgewise {

struct Command {
    /// The program's path, then its arguments. No shell sees them.
    std::vector<std::string> words;
    /// Set on top of this process's environment. An empty value removes the variable.
    std::map<std::string, std::string> environment = {};
};

/// A child process in its own session, so that the terminal's Ctrl+C does not reach it. The
/// destructor kills it if it is still running.
class Process {
public:
    explicit Process(const Command& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int id() const { return id_; }
    /// Its standard output and standard error together.
    Channel& output() { return output_; }

    /// Empty while it runs. As in a shell, death by signal n is 128 + n.
    std::optional<int> exit_status();
    /// Like `exit_status`, but waits up to `seconds` for the process to end.
    std::optional<int> wait(double seconds);
    void send_signal(int number) const;

private:
    int id_ = 0;
    Channel output_{FileDescriptor()};
    std::optional<int> exit_status_;
};

/// Watches a process that is not a child of this one. It is safe against the reuse of process IDs.
class ProcessWatch {
public:
    explicit ProcessWatch(int id);

    /// Waits up to `seconds` for it to end. Before Linux 5.3, it returns at once.
    void wait(double seconds) const;

private:
    FileDescriptor descriptor_;
};

/// Passes the process's output lines to `take`, until they end or `take` returns false. Throws
/// Cancelled if `progress` is cancelled.
void follow_lines(Process& process, const Progress& progress,
                  const std::function<bool(const std::string&)>& take);

struct Captured {
    int exit_status = 0;
    std::vector<std::string> lines;
};

/// Runs a short command to its end.
Captured capture(const Command& command);

/// Starts a program that outlives this process.
void start_detached(const Command& command);

}  // namespace edgewise
