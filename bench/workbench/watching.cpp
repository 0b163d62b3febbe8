#include <QProcess>

#include "bench/workbench/measures.h"
#include "core/base/system.h"
#include "core/workspace/runs.h"
#include "tests/workbench/driver.h"

namespace edgewise::window_bench {
namespace {

constexpr int pairs_of_runs = 7;

/// The run's own seconds, from its start to its end. It has every core.
double training_seconds(const Workspace& workspace, const QString& flags, bool is_watched) {
    std::optional<test::Driver> driver;
    const auto earlier_runs = int(list_runs(workspace).size());
    if (is_watched) driver.emplace(workspace.root());
    QProcess training;
    training.start(sibling_program("edgewise").c_str(),
                   QStringList{"train", "--workspace", workspace.root().c_str(), "--dataset", "g"} +
                       flags.split(' '));
    if (driver) {
        driver->await_rows("runs", earlier_runs + 1);
        driver->click_row("runs", 0);
    }
    run_event_loop_until([&] { return training.state() == QProcess::NotRunning; }, 500);
    if (training.exitCode() != 0) throw Error(training.readAllStandardError().toStdString());
    return list_runs(workspace).back().seconds;
}

Finding slowdown(const std::string& work, const GraphShape& shape, const QString& flags) {
    const test::Scratch scratch;
    const Workspace workspace(scratch.path());
    workspace.datasets().generate(shape, 0, "g");
    std::vector<double> percents;
    for (int pair = 0; pair < pairs_of_runs; ++pair) {
        // Each goes first in turn, so that a drift in the machine's speed cancels.
        std::array<double, 2> seconds{};
        for (const int watched : {pair % 2, 1 - pair % 2})
            seconds.at(watched) = training_seconds(workspace, flags, watched == 1);
        percents.push_back(100 * (seconds[1] / seconds[0] - 1));
    }
    const double median = median_of(percents);
    const auto [least, most] = std::ranges::minmax(percents);
    return {"Slowdown from watching " + work,
            substitute("%1% (%2 to %3)", {fixed(median, 1), fixed(least, 1), fixed(most, 1)}), "5%",
            median < 5};
}

}  // namespace

Findings measure_watching() {
    return {slowdown("batches of 4,096", graph_shape("arxiv", 1), "--preset argo --epochs 2"),
            slowdown("batches of 32", graph_shape("demo", 1), "--batch-size 32 --epochs 6")};
}

}  // namespace edgewise::window_bench
