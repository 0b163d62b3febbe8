#include "app/cli/console.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <iostream>

#include "core/base/json.h"
#include "core/base/stopwatch.h"
#include "core/base/system.h"
#include "core/data/formats/unicode.h"

namespace edgewise::cli {
namespace {

std::atomic<int> interrupts = 0;
std::atomic<double> first_interrupt_time = 0;
bool status_is_shown = false;

void on_interrupt(int /*signal*/) {
    // Programs such as `timeout` deliver a signal twice. The echo must not count as a kill request.
    constexpr double echo_seconds = 0.2;
    if (interrupts == 0) first_interrupt_time = unix_seconds();
    if (interrupts == 0 || unix_seconds() - first_interrupt_time > echo_seconds) ++interrupts;
}

/// Replaces control characters, so that names from users' files cannot send terminal escapes.
std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
    return text;
}

bool sends_events() {
    static const bool is_wanted = [] {
        constexpr const char* variable = "EDGEWISE_EVENTS";
        const bool is_set = !environment(variable).empty();
        // Nobody reads the events of the programs that this one starts.
        ::unsetenv(variable);
        return is_set;
    }();
    return is_wanted;
}

/// Returns false if no events are wanted.
bool send_event(const Json& event) {
    if (sends_events()) std::cerr << json_text(event) + "\n";
    return sends_events();
}

}  // namespace

void print_table(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], terminal_width(row[i]));
    }
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += row[i];
            if (i + 1 < row.size()) line.append(widths[i] - terminal_width(row[i]) + 2, ' ');
        }
        print_result(line);
    }
}

void print_table(const std::vector<std::pair<std::string, std::string>>& rows) {
    std::vector<Row> cells;
    cells.reserve(rows.size());
    for (const auto& [label, value] : rows) cells.push_back({label, value});
    print_table(cells);
}

void print_result(const std::string& line) {
    clear_status();
    std::cout << printable(line) << '\n';
}

void print_message(const std::string& line) {
    if (send_event({{"message", printable(line)}})) return;
    clear_status();
    std::cerr << printable(line) + "\n";
}

void print_failure(const std::string& message) {
    // A traceback from a user's model keeps its lines.
    const auto traceback =
        std::min(message.find("\nTraceback (most recent call last):"), message.size());
    std::vector lines{printable(message.substr(0, traceback))};
    for (const auto line : split(std::string_view(message).substr(traceback), '\n')) {
        if (!line.empty()) lines.push_back(printable(to_text(line)));
    }
    if (send_event({{"error", join(lines, "\n")}})) return;
    clear_status();
    std::cerr << "edgewise: " + join(lines, "\n") + "\n";
}

void show_status(const std::string& text, double fraction) {
    if (send_event({{"status", printable(text)}, {"fraction", fraction}})) return;
    if (::isatty(STDERR_FILENO) == 0) return;
    constexpr std::size_t bar_width = 20;
    std::string line;
    if (fraction >= 0) {
        const auto filled = static_cast<std::size_t>(std::min(fraction, 1.0) * bar_width);
        line = "[" + std::string(filled, '#') + std::string(bar_width - filled, '.') + "] ";
    }
    line += printable(text);
    // With wrapping off, the terminal itself cuts a line that is too long.
    std::cerr << "\r\033[K\033[?7l" + line + "\033[?7h";
    status_is_shown = true;
}

void clear_status() {
    if (std::exchange(status_is_shown, false)) std::cerr << "\r\033[K";
}

void stop_with_reader_of_events() {
    if (sends_events()) ::prctl(PR_SET_PDEATHSIG, SIGTERM);
}

void catch_interrupts() {
    std::signal(SIGINT, on_interrupt);
    std::signal(SIGTERM, on_interrupt);
    // Under nohup a hang-up stays ignored.
    if (std::signal(SIGHUP, on_interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    // A closed pipe must not end a run.
    std::signal(SIGPIPE, SIG_IGN);
}

AbruptInterrupts::AbruptInterrupts() {
    for (const int number : {SIGINT, SIGTERM}) std::ignore = std::signal(number, SIG_DFL);
}

StopRequest interruption() {
    if (interrupts == 0) return StopRequest::None;
    return interrupts == 1 ? StopRequest::WithCheckpoint : StopRequest::Kill;
}

Progress console_progress() {
    catch_interrupts();
    return {[since = Stopwatch()](const std::string& stage, double fraction) mutable {
                if (fraction >= 0 && since.seconds() < 0.1) return;
                since.lap();
                show_status(stage, fraction);
            },
            [] { return interruption() != StopRequest::None; }, print_message};
}

}  // namespace edgewise::cli
