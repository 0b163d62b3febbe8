#pragma once

#include <QEventLoop>
#include <QTimer>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// Each measure works the real window, on a workspace of its own.

namespace edgewise::window_bench {

struct Finding {
    std::string what;
    std::string figure;
    std::string target = {};
    bool is_met = true;
};
using Findings = std::vector<Finding>;

Findings measure_opening();
Findings measure_panning();
Findings measure_stalls();
Findings measure_watching();

/// What `measure_opening` times in a process of its own. Returns once the last run is in the table.
void open_and_paint(const std::filesystem::path& workspace);

/// Qt Test's waits sleep, which would count as stalls. This runs the loop as the program does.
inline void run_event_loop_until(const std::function<bool()>& condition, int poll_milliseconds) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (condition()) loop.quit();
    });
    poll.start(poll_milliseconds);
    loop.exec();
}

}  // namespace edgewise::window_bench
