#include "app/cli/training_report.h"

#include <algorithm>

#include "app/cli/console.h"
#include "core/experiment/settings/description.h"
#include "core/metrics/metric.h"
#include "core/runs/tuner/search_axes.h"
#include "core/runs/workspace/curves.h"
#include "core/runs/workspace/summaries.h"
#include "core/runs/workspace/tunings.h"

namespace edgewise::cli {
namespace {

std::string epoch_line(const RunRecord& run, const EpochRecord& epoch) {
    auto line = tr("%1  epoch %2/%3  loss %4  %5", run.name, epoch.epoch, run.config.epochs,
                   fixed(epoch.loss, 4), readable_duration(epoch.seconds));
    return epoch.valid ? tr("%1  valid %2", line, run.metric().text(epoch.valid)) : line;
}

std::string mean_epoch_time(const Workspace& workspace, const RunRecord& run) {
    const auto seconds = mean_epoch_seconds(workspace, run.id);
    return seconds ? readable_duration(*seconds) : "–";
}

std::string mean_score_text(const Spread& score, const MetricEntry& metric) {
    const bool is_percent = score.mean && metric.unit == MetricEntry::Unit::Share;
    return spread_text(score, metric) + (is_percent ? "%" : "");
}

void print_trials(const Tuning& tuning) {
    std::vector<std::string> keys;
    Row heading{"trial", "state"};
    for (const auto& axis : axis_catalogue()) {
        // A resumed search may have different axes from before.
        const auto has_axis = [&](const Trial& trial) { return trial.choice.contains(axis.key); };
        if (std::ranges::none_of(tuning.trials, has_axis)) continue;
        keys.push_back(axis.key);
        heading.push_back(axis_title(axis.key));
    }
    heading.insert(heading.end(), {"steps", "per step", "per epoch", "switch", "peak memory"});
    std::vector<Row> rows{heading};
    const auto time = [](std::optional<double> seconds) {
        return seconds ? readable_duration(*seconds) : "–";
    };
    for (const auto& trial : tuning.trials) {
        auto& row = rows.emplace_back(Row{
            to_text(trial.trial), trial.trial == tuning.best ? "best" : state_name(trial.state)});
        for (const auto& key : keys)
            row.push_back(trial.choice.contains(key) ? trial.choice.at(key) : "–");
        row.insert(row.end(),
                   {to_text(trial.steps), time(trial.step_seconds), time(trial.epoch_seconds),
                    trial.step_seconds ? time(trial.switch_seconds()) : "–",
                    readable_bytes(trial.peak_memory_bytes)});
    }
    print_table(rows);
    print_result("");
}

void print_other_scores(std::span<const RunRecord> runs) {
    std::vector<std::string> scores;
    auto means = mean_scores(runs);
    for (const auto& metric : metric_catalogue()) {
        // For single-label data, micro-F1 equals accuracy.
        const bool repeats =
            metric.id == Metric::MicroF1 && means["accuracy"].test == means[metric.name].test;
        if (metric.name != runs.front().config.metric && means[metric.name].test && !repeats)
            scores.push_back(metric.title + " " + metric.text(means[metric.name].test));
    }
    if (!scores.empty()) print_result(tr("Other test scores: %1.", join(scores)));
    std::vector<double> baselines;
    for (const auto& run : runs) {
        const auto report = score_report(run);
        if (report.baseline_is_popularity && report.baseline.test)
            baselines.push_back(*report.baseline.test);
    }
    if (baselines.empty()) return;
    const auto& metric = runs.front().metric();
    print_result(tr(
        "Ranking by popularity alone gives a test %1 of %2.", metric.title,
        metric.text(std::reduce(baselines.begin(), baselines.end()) / double(baselines.size()))));
}

void print_target_scores(const RunRecord& run) {
    for (const auto& [target, own] : score_report(run).target_scores) {
        std::vector<std::string> scores;
        for (const auto& metric : metric_catalogue()) {
            if (own.contains(metric.name))
                scores.push_back(metric.title + " " + metric.text(own.at(metric.name).test));
        }
        print_result(tr("Test scores for %1: %2.", target, join(scores)));
    }
}

void print_loading_totals(const RunRecord& run, const StepTotals& totals) {
    std::vector<std::string> facts;
    if (totals.peak_gpu_memory_bytes > 0)
        facts.push_back(tr("peak GPU memory %1", readable_bytes(totals.peak_gpu_memory_bytes)));
    if (const auto rate = totals.gpu_cache.miss_rate())
        facts.push_back(tr("GPU cache misses %1", fixed(100 * *rate, 2) + "%"));
    if (const auto rate = totals.cpu_cache.miss_rate())
        facts.push_back(tr("CPU cache misses %1", fixed(100 * *rate, 2) + "%"));
    if (!facts.empty()) print_result(run.name + ": " + join(facts));
}

}  // namespace

void TrainingReport::show(const RunRecord& run, const History& news) {
    for (const auto& line : news.log) {
        // Errors are printed once, at the end. The workers' own output is kept for `runs show`.
        if (!is_one_of(line.level, {"info", "warning"}) || !lines_shown_.insert(line.text).second)
            continue;
        print_message(line.level == "warning" ? tr("Warning: %1", line.text) : line.text);
    }
    if (!news.epochs.empty() && since_epoch_line_.seconds() >= 1) {
        since_epoch_line_.lap();
        print_message(epoch_line(run, news.epochs.back()));
    }
    if (interruption() == StopRequest::WithCheckpoint && !std::exchange(said_stopping_, true)) {
        print_message(tr("Stopping with a checkpoint. Interrupt again to stop at once."));
    }
    if (run.is_search && run.is_active()) {
        show_status(tr("%1  %2  best valid %3", run.name, readable_duration(run.seconds),
                       run.metric().text(run.best.valid)),
                    run.seconds_left ? run.seconds / (run.seconds + *run.seconds_left) : -1);
    }
    if (run.loss && run.steps_per_epoch > 0) {
        show_status(tr("%1  step %2  loss %3", run.name, run.steps_done, fixed(*run.loss, 4)),
                    double(run.steps_done) / double(run.steps_per_epoch * run.config.epochs));
    }
}

void print_results(const Workspace& workspace, std::span<const RunRecord> runs) {
    if (const auto tuning = look_up_tuning(workspace, runs.front().id);
        tuning && !tuning->trials.empty())
        print_trials(*tuning);
    const auto& metric = runs.front().metric();
    std::vector<Row> rows = {{"run", "state", "seed", "split", "epochs", "best",
                              "valid " + metric.title, "test " + metric.title, "per epoch",
                              "peak memory"}};
    for (const auto& run : runs) {
        rows.push_back({run.name, state_name(run.state), to_text(run.config.seed),
                        to_text(run.config.split), epoch_progress_text(run),
                        run.best.epoch > 0 ? to_text(run.best.epoch) : "–",
                        run.metric().text(run.best.valid), run.metric().text(run.best.test),
                        mean_epoch_time(workspace, run), readable_bytes(run.peak_memory_bytes)});
    }
    const auto test = score_spread(runs, &Scores::test);
    if (runs.size() > 1 && test.count > 0) {
        rows.push_back({tr("mean of %1", test.count), "", "", "", "", "",
                        mean_score_text(score_spread(runs, &Scores::valid), metric),
                        mean_score_text(test, metric)});
    }
    print_table(rows);
    print_other_scores(runs);
    if (runs.size() == 1) print_target_scores(runs.front());
    for (const auto& run : runs) {
        for (const auto& warning : score_warnings(run)) print_result(run.name + ": " + warning);
    }
    for (const auto& run : runs) print_loading_totals(run, step_totals(workspace, run.id));
}

}  // namespace edgewise::cli
