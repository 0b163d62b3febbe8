#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>

#include "core/metrics/score_report.h"
#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// A mean and its sample standard deviation. A single value has no deviation.
struct Spread {
    std::optional<double> mean;
    std::optional<double> deviation;
    std::int64_t count = 0;
};

Spread spread_of(std::span<const double> values);
/// Over the finished runs that have this score.
Spread score_spread(std::span<const RunRecord> runs, std::optional<double> Scores::* score);

/// The best epoch's report. If none was stored, the result has only the run's own metric.
ScoreReport score_report(const RunRecord& run);
/// Each metric's means over the finished runs.
std::map<std::string, HeldOutScore> mean_scores(std::span<const RunRecord> runs);
/// Warnings to show beside a run's score, such as that guessing would do as well.
std::vector<std::string> score_warnings(const RunRecord& run);

/// A run's row in `runs list --json`.
nlohmann::json run_brief_json(const RunRecord& run);

/// What `train --json` prints. Several runs give the first one's entry with mean scores, the
/// largest peak memory, the worst state and every run under "runs".
nlohmann::json runs_json(const Workspace& workspace, std::span<const RunRecord> runs);

/// Such as "81.50 ± 0.40", in the unit that the metric is shown in. A dash if there is no mean.
std::string spread_text(const Spread& score, const MetricEntry& metric);

/// Such as "12/50".
std::string epoch_progress_text(const RunRecord& run);

/// The version and revision of Edgewise that last trained it. Empty if it has never started.
std::string version_text(const RunRecord& run);
/// Labels and values that say what a run ran on.
std::vector<std::pair<std::string, std::string>> provenance_rows(const RunRecord& run);

/// A shell command that repeats a run. For a tuned run, it has the settings that the search chose.
std::string repeat_command(const Workspace& workspace, const RunRecord& run);

/// The words as a shell command, with `--workspace` unless this is the default one.
std::string command_in(const std::filesystem::path& workspace_root, std::vector<std::string> words);

}  // namespace edgewise
