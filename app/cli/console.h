#pragma once

#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/runs/workspace/records.h"

// Results go to standard output, and everything else to standard error.
//
// If EDGEWISE_EVENTS is set, as the Python package does, each line of standard error is a JSON
// object with one of the keys "message", "status" (and then "fraction") or "error".
namespace edgewise::cli {

using Row = std::vector<std::string>;

void print_table(const std::vector<Row>& rows);
void print_table(const std::vector<std::pair<std::string, std::string>>& rows);
void print_result(const std::string& line);

void print_message(const std::string& line);
/// Prints the message with which the command fails.
void print_failure(const std::string& message);

/// Shows a status line that is rewritten in place, if standard error is a terminal. A negative
/// fraction hides the progress bar.
void show_status(const std::string& text, double fraction);
void clear_status();

/// With EDGEWISE_EVENTS, makes this process stop cleanly when the one that reads them dies.
void stop_with_reader_of_events();

/// After this call, the first Ctrl+C or SIGTERM requests a clean stop, and the second a kill.
void catch_interrupts();
StopRequest interruption();

/// While this object lives, Ctrl+C and SIGTERM end the process at once.
class AbruptInterrupts {
public:
    AbruptInterrupts();
    AbruptInterrupts(const AbruptInterrupts&) = delete;
    AbruptInterrupts& operator=(const AbruptInterrupts&) = delete;
    ~AbruptInterrupts() { catch_interrupts(); }
};

/// A Progress that reports on the status line, and cancels the work on an interrupt.
Progress console_progress();

}  // namespace edgewise::cli
