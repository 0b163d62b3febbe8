#pragma once

#include "core/runs/results/baselines.h"
#include "core/runs/results/breakdowns.h"
#include "core/runs/results/class_results.h"

namespace edgewise {

/// A run's scores on one part of the split.
struct PartScores {
    Role role = Role::Test;
    Rows rows;
    /// In every metric that applies, the run's own first.
    std::vector<std::pair<const MetricEntry*, std::optional<double>>> scores;
    /// Empty unless the answers are classes or labels.
    std::vector<ClassResult> classes;
    /// Such as "Test accuracy 81.30% on 636 nodes, with 119 mistakes."
    std::string summary;
};

/// The test part, or else the first other one that has rows.
Role usual_part(const Outcomes& outcomes);

/// Throws InputError if the part has no rows.
PartScores score_part(const Outcomes& outcomes, Role role, const Progress& progress = {});

/// A row for each class or quantity or, for links, for each metric.
TextTable detail_table(const Outcomes& outcomes, const PartScores& part);

/// All that `edgewise report` says, apart from its pictures.
struct Report {
    PartScores part;
    /// The class or quantity that the curves are for.
    std::int32_t output = 0;
    std::vector<Baseline> baselines;
    std::string verdict;
    std::vector<Breakdown> breakdowns;
    /// The part's rows, with the most confident mistakes first.
    Rows worst_first;
};

struct ReportOptions {
    std::optional<Role> part = {};
    std::optional<std::int32_t> output = {};
    /// Columns to give scores by, besides the categories.
    std::vector<std::string> columns = {};
};

Report make_report(const Workspace& workspace, const Outcomes& outcomes,
                   const ReportOptions& options = {}, const Progress& progress = {});

/// The index of a class or quantity. Throws InputError if the model has none of this name.
std::int32_t output_named(const Outcomes& outcomes, const std::string& name);

nlohmann::json report_json(const Outcomes& outcomes, const Report& report);

/// One page that needs no other file. It runs the model again, for the map and for the explanations
/// of the worst mistakes.
std::string report_html(const Outcomes& outcomes, const Report& report,
                        const Progress& progress = {});

}  // namespace edgewise
