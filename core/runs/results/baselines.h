#pragma once

#include "core/data/store/dataset_info.h"
#include "core/experiment/settings/grid.h"
#include "core/figures/chart.h"
#include "core/runs/analysis/text_table.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise {

// Whether the graph helps: a run beside models that lack the graph, the features, or both.

struct Baseline {
    std::string title;
    /// What it knows, such as "features only".
    std::string knows;
    /// Empty if it needs no training.
    Settings settings = {};
    /// Of several runs on the same data and split, the one with the best validation score.
    std::optional<RunRecord> run = {};
    HeldOutScore score = {};

    bool needs_training() const { return !settings.empty() && !run; }
};

/// The trivial answer, and an MLP and label propagation where they apply. A baseline's run is
/// sought among `runs`, and may still be training.
std::vector<Baseline> baselines_of(const RunRecord& run, const DatasetInfo& dataset,
                                   std::span<const RunRecord> runs);

/// The run in the first row, and then the baselines.
TextTable baseline_table(const RunRecord& run, std::span<const Baseline> baselines);

/// The test scores of the same rows, as bars.
Chart baseline_chart(const RunRecord& run, std::span<const Baseline> baselines);

/// A sentence or two. A difference of under two standard errors counts as none.
std::string baseline_verdict(const RunRecord& run, const DatasetInfo& dataset,
                             std::span<const Baseline> baselines);

}  // namespace edgewise
