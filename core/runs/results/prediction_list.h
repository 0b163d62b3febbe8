#pragma once

#include "core/runs/analysis/text_table.h"
#include "core/runs/results/outcomes.h"

namespace edgewise {

// The table of a run's predictions.

enum class PredictionColumn : std::uint8_t {
    Id,
    Name,
    Truth,
    Prediction,
    Confidence,
    Split,
    Mistake
};

/// Those that apply to the run.
std::vector<PredictionColumn> prediction_columns(const Outcomes& outcomes);
std::string column_title(const Outcomes& outcomes, PredictionColumn column);
std::string prediction_cell(const Outcomes& outcomes, NodeId row, PredictionColumn column);

struct PredictionQuery {
    /// Without them, all rows are searched.
    Shared<Rows> among = {};
    /// Each of its words must occur in the ID, the name, the truth or the prediction, in any case.
    std::string text = {};
    bool only_mistakes = false;
    /// Descending by `Mistake` puts the most confident mistakes first.
    PredictionColumn order = PredictionColumn::Mistake;
    bool is_descending = true;
};

Rows find_predictions(const Outcomes& outcomes, const PredictionQuery& query,
                      const Progress& progress = {});

nlohmann::json row_json(const Outcomes& outcomes, NodeId row);
TextTable prediction_table(const Outcomes& outcomes, std::span<const NodeId> rows);

}  // namespace edgewise
