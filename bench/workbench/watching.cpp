// A machine's speed drifts by more than the effect sought. So one long run is watched by the real
// program, which is frozen for every other period, and neighbouring periods are compared. When it
// thaws it must catch up, so this errs against it.

#include <QProcess>
#include <csignal>
#include <thread>

#include "bench/workbench/measures.h"
#include "core/base/stopwatch.h"
#include "core/base/system.h"
#include "core/runs/workspace/history.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/summaries.h"
#include "tests/support/helpers.h"

namespace edgewise::window_bench {
namespace {

constexpr int pairs_of_periods = 60;
constexpr std::chrono::seconds period{1};

/// The run's own clock at the start of each period, and at the end. The first is a watched one.
std::vector<double> alternate(const Workspace& workspace, const QProcess& window) {
    std::vector<double> borders;
    double run_start = INFINITY;
    for (int border = 0; border <= 2 * pairs_of_periods; ++border) {
        kill(static_cast<pid_t>(window.processId()), border % 2 == 0 ? SIGCONT : SIGSTOP);
        borders.push_back(unix_seconds());
        const double stored_seconds = load_run(workspace, 1).seconds;
        run_start = std::min(run_start, unix_seconds() - stored_seconds);
        std::this_thread::sleep_for(period);
    }
    for (double& border : borders) border -= run_start;
    return borders;
}

/// With the share of the step that was under way.
double steps_done_at(const std::vector<StepRecord>& steps, double time) {
    const auto next = std::ranges::upper_bound(steps, time, {}, &StepRecord::time);
    if (next == steps.begin() || next == steps.end()) throw Error("The run was not training.");
    return double(next->step) - (next->time - time) / (next->time - next[-1].time);
}

Finding slowdown(const std::string& work, const GraphShape& shape, const QString& flags) {
    const test::Scratch scratch;
    const Workspace workspace(scratch.path());
    workspace.datasets().generate(shape, 0, "g");
    const QStringList place{"--workspace", workspace.root().c_str()};
    QProcess training;
    training.setStandardErrorFile(QProcess::nullDevice());
    training.start(
        sibling_program("edgewise").c_str(),
        ("train --dataset g --epochs 1000000 --eval-every 0 " + flags).split(' ') + place);
    std::this_thread::sleep_for(2 * period);
    QProcess window;
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", scratch.path().c_str());
    window.setProcessEnvironment(environment);
    window.start(sibling_program("edgewise-workbench").c_str(), place);
    std::this_thread::sleep_for(2 * period);

    const auto borders = alternate(workspace, window);
    if (window.waitForFinished(0)) throw Error("The window has closed.");
    for (auto* process : {&window, &training}) {
        process->terminate();
        process->waitForFinished();
    }
    HistoryCursor from_start;
    const auto steps = read_history(workspace, 1, from_start).steps;
    const auto pace = [&](std::size_t index) {
        return (steps_done_at(steps, borders[index + 1]) - steps_done_at(steps, borders[index])) /
               (borders[index + 1] - borders[index]);
    };
    std::vector<double> percents;
    for (std::size_t index = 0; index + 1 < borders.size(); index += 2)
        percents.push_back(100 * std::log(pace(index + 1) / pace(index)));
    const auto spread = spread_of(percents);
    const double mean = spread.mean.value_or(NAN);
    const double error = spread.deviation.value_or(NAN) / std::sqrt(double(spread.count));
    return {"Slowdown from watching " + work, fixed(mean, 1) + " ± " + fixed(error, 1) + "%", "5%",
            mean < 5};
}

}  // namespace

Findings measure_watching() {
    return {slowdown("batches of 4,096", graph_shape("arxiv", 1), "--preset argo"),
            slowdown("batches of 32", graph_shape("demo", 1), "--batch-size 32")};
}

}  // namespace edgewise::window_bench
