#pragma once

#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/runs/workspace/records.h"

// Results go to standard output; all else goes to standard error.
namespace edgewise::cli {

using Row = std::vector<std::string>;

/// In aligned columns.
void print_table(const std::vector<Row>& rows);
void print_table(const std::vector<std::pair<std::string, std::string>>& rows);
void print_result(const std::string& line);

void print_message(const std::string& line);

/// One line that is rewritten in place, and only on a terminal. A negative fraction has no bar.
void show_status(const std::string& text, double fraction);
void clear_status();

/// From now on Ctrl+C and SIGTERM ask for a stop, and the second time for a kill.
void catch_interrupts();
StopRequest interruption();

/// While one lives, Ctrl+C and SIGTERM end the process at once.
class AbruptInterrupts {
public:
    AbruptInterrupts();
    AbruptInterrupts(const AbruptInterrupts&) = delete;
    AbruptInterrupts& operator=(const AbruptInterrupts&) = delete;
    ~AbruptInterrupts() { catch_interrupts(); }
};

/// Shows work on the status line, and cancels it on an interrupt.
Progress console_progress();

}  // namespace edgewise::cli
