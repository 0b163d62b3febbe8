#pragma once

#include "core/data/store/dataset_columns.h"
#include "core/figures/chart.h"
#include "core/runs/analysis/text_table.h"
#include "core/runs/results/outcomes.h"

namespace edgewise {

// Scores by group: by degree, by how alike a node's neighbours are, or by a column.

/// A way of sorting the rows into groups.
struct Slicing {
    enum class By : std::uint8_t { Degree, Homophily, Relation, Column };

    By by = By::Degree;
    std::string title = {};
    /// A pair's column is that of its source.
    DatasetColumn column = {};
};

/// Those that apply to the run's task, with the categories before the numbers.
std::vector<Slicing> slicings_of(const Outcomes& outcomes);

struct Slice {
    std::string name;
    /// For a range of degrees or counts: its first and its last value.
    std::optional<std::pair<std::int64_t, std::int64_t>> range = {};
    Rows rows = {};
    /// In the run's metric.
    std::optional<double> score = {};
    /// The share of the rows that are not mistakes.
    double right = 0;
};

struct Breakdown {
    Slicing slicing;
    /// None is empty. A category's values come by size, and its rarest ones share a slice.
    std::vector<Slice> slices;
};

Breakdown break_down(const Outcomes& outcomes, Role role, const Slicing& slicing,
                     const Progress& progress = {});

TextTable breakdown_table(const Outcomes& outcomes, const Breakdown& breakdown);
Chart breakdown_chart(const Outcomes& outcomes, const Breakdown& breakdown);

/// What a row that is not a mistake is called, such as "Right" or "In the first 10".
std::string heading_for_right(AnswerKind kind);

}  // namespace edgewise
