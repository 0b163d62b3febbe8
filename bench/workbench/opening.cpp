#include <QProcess>

#include "bench/workbench/measures.h"
#include "core/base/stopwatch.h"
#include "tests/app/workbench/driver.h"
#include "tests/support/made_up_runs.h"

namespace edgewise::window_bench {
namespace {

constexpr int run_count = 10'000;
constexpr int openings = 5;

}  // namespace

void open_and_paint(const std::filesystem::path& workspace) {
    ui::MainWindow window(workspace);
    window.show();
    const auto* table = window.findChild<QTableView*>("runs");
    run_event_loop_until(
        [&] { return table->isVisible() && table->model()->rowCount() == run_count; }, 1);
    window.repaint();
    std::puts("painted");
    std::fflush(stdout);
}

Findings measure_opening() {
    const test::Scratch scratch;
    const Workspace workspace(scratch.path());
    for (int run = 0; run < run_count; ++run) {
        test::add_made_up_run(workspace,
                              {{"seed", to_text(run % 5)},
                               {"hidden", to_text(8 + run / 5 % 100)},
                               {"batch_size", to_text(64 + run / 500)}},
                              {0.5 + run % 97 / 200.0});
    }
    std::vector<double> times;
    for (int opening = 0; opening < openings; ++opening) {
        const Stopwatch clock;
        QProcess window;
        window.start(QCoreApplication::applicationFilePath(), {"--open", scratch.path().c_str()});
        if (!window.waitForReadyRead()) throw Error("The window did not open.");
        times.push_back(clock.seconds());
        window.waitForFinished();
    }
    std::ranges::sort(times);
    const double seconds = times[openings / 2];
    return {{"10,000 runs, from the process's start to the painted table", fixed(seconds, 2) + " s",
             "1 s", seconds <= 1}};
}

}  // namespace edgewise::window_bench
