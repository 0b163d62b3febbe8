#pragma once

#include "core/runs/analysis/text_table.h"
#include "core/runs/results/row_scores.h"

namespace edgewise {

/// One class against the rest. A share of nothing is 0, as in scikit-learn.
struct ClassResult {
    std::string name;
    Confusion::OfClass counts;
    std::optional<ClassRanking> ranking;

    double precision() const {
        return counts.both == 0 ? 0 : double(counts.both) / double(counts.predicted);
    }
    double recall() const {
        return counts.both == 0 ? 0 : double(counts.both) / double(counts.actual);
    }
    double f1() const {
        return counts.both == 0
                   ? 0
                   : 2 * double(counts.both) / double(counts.actual + counts.predicted);
    }
};

/// One for each of the dataset's classes, in their order.
std::vector<ClassResult> class_results(const Outcomes& outcomes, const Rows& rows);

/// The classes that occur or are predicted, the largest first.
std::vector<std::int32_t> classes_by_size(std::span<const ClassResult> results);

/// A row for each of `classes_by_size`.
TextTable class_table(std::span<const ClassResult> results);

/// For single-label classes. Rows are the true classes, and columns the predicted ones.
struct ConfusionMatrix {
    /// If some classes are not listed, they share one more row and column.
    std::vector<std::string> names;
    std::vector<std::vector<std::int64_t>> counts;
    /// For each of the dataset's classes, its row and column.
    std::vector<std::size_t> places;
};

ConfusionMatrix confusion_matrix(const Outcomes& outcomes, const Rows& rows,
                                 std::span<const std::int32_t> listed);

/// The few classes that a readable matrix lists: all of them, or else those that are mixed up most.
std::vector<std::int32_t> classes_to_show(const Outcomes& outcomes, const Rows& rows);

}  // namespace edgewise
