#include "core/runs/results/prediction_list.h"

#include "core/base/json.h"
#include "core/data/exploration/row_search.h"

namespace edgewise {

std::vector<PredictionColumn> prediction_columns(const Outcomes& outcomes) {
    using enum PredictionColumn;
    std::vector columns{Id, Name, Truth, Prediction, Confidence, Split, Mistake};
    if (outcomes.rows() == 0 || !outcomes.nodes().has_display_names() ||
        outcomes.target_kind() == TargetKind::Graphs)
        std::erase(columns, Name);
    if (outcomes.kind() == AnswerKind::Link) std::erase(columns, Confidence);
    return columns;
}

std::string column_title(const Outcomes& outcomes, PredictionColumn column) {
    const bool is_link = outcomes.kind() == AnswerKind::Link;
    return std::array{
        tr("ID"),
        tr("Name"),
        is_link ? tr("Link's rank") : tr("Truth"),
        is_link ? tr("Score") : tr("Prediction"),
        outcomes.kind() == AnswerKind::Quantities ? tr("Error in deviations") : tr("Confidence"),
        tr("Split"),
        tr("Verdict")}
        .at(std::size_t(column));
}

std::string prediction_cell(const Outcomes& outcomes, NodeId row, PredictionColumn column) {
    const auto& verdict = outcomes.verdict(row);
    switch (column) {
        case PredictionColumn::Id:
            return outcomes.id(row);
        case PredictionColumn::Name:
            return outcomes.name(row);
        case PredictionColumn::Truth:
            return outcomes.truth_text(row);
        case PredictionColumn::Prediction:
            return outcomes.prediction_text(row);
        case PredictionColumn::Split:
            return to_text(role_name(outcomes.roles(row)));
        case PredictionColumn::Confidence:
            if (!std::isnan(verdict.confidence)) return fixed(100 * verdict.confidence, 1) + "%";
            return verdict.has_truth ? fixed(verdict.severity, 2) : "";
        case PredictionColumn::Mistake:
            break;
    }
    if (!verdict.has_truth || (outcomes.kind() == AnswerKind::Link && outcomes.ranks(row).empty()))
        return {};
    const bool is_exact =
        outcomes.kind() == AnswerKind::Class || outcomes.kind() == AnswerKind::Labels;
    if (verdict.is_mistake) return "✕ " + (is_exact ? tr("wrong") : tr("far off"));
    return "✓ " + (is_exact ? tr("right") : tr("near"));
}

Rows find_predictions(const Outcomes& outcomes, const PredictionQuery& query,
                      const Progress& progress) {
    auto rows = query.among ? *query.among : node_range(outcomes.rows());
    if (query.only_mistakes)
        std::erase_if(rows, [&](NodeId row) { return !outcomes.verdict(row).is_mistake; });
    RowSearch search{.text = query.text, .is_descending = query.is_descending};
    search.searched = [&](NodeId row) {
        return join(std::array{outcomes.id(row), outcomes.name(row), outcomes.truth_text(row),
                               outcomes.prediction_text(row)},
                    "\n");
    };
    search.sorted_by_text = [&](NodeId row) { return prediction_cell(outcomes, row, query.order); };
    if (query.order == PredictionColumn::Mistake || query.order == PredictionColumn::Confidence) {
        search.sorted_by_number = [&](NodeId row) -> double {
            constexpr double before_all_others = 1e6;
            const auto& verdict = outcomes.verdict(row);
            if (query.order == PredictionColumn::Confidence)
                return std::isnan(verdict.confidence) ? verdict.severity : verdict.confidence;
            return verdict.has_truth
                       ? verdict.severity + (verdict.is_mistake ? before_all_others : 0)
                       : NAN;
        };
    }
    return search_rows(std::move(rows), search, progress);
}

TextTable prediction_table(const Outcomes& outcomes, std::span<const NodeId> rows) {
    TextTable table(rows.size() + 1);
    for (const auto column : prediction_columns(outcomes)) {
        table[0].push_back(column_title(outcomes, column));
        for (std::size_t at = 0; at < rows.size(); ++at)
            table[at + 1].push_back(prediction_cell(outcomes, rows[at], column));
    }
    return table;
}

Json row_json(const Outcomes& outcomes, NodeId row) {
    Json json{{"id", outcomes.id(row)},
              {"name", text_or_null(outcomes.name(row))},
              {"split", text_or_null(to_text(role_name(outcomes.roles(row))))}};
    if (outcomes.kind() == AnswerKind::Link) {
        json.update({{"score", outcomes.outputs(row)[0]}, {"ranks", Json::array()}});
        for (const auto& link : outcomes.ranks(row)) json["ranks"].push_back(link.rank);
    } else if (outcomes.kind() == AnswerKind::Quantities) {
        std::vector<double> values(outcomes.outputs(row).size());
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = outcomes.predicted_quantity(row, at);
        const auto truth = outcomes.dataset().labels().quantities_of(outcomes.target(row));
        json["label"] =
            truth.size() == 1 ? Json(truth[0]) : Json(std::vector(truth.begin(), truth.end()));
        json["prediction"] = values.size() == 1 ? Json(values[0]) : Json(values);
    } else {
        json.update({{"label", text_or_null(outcomes.truth_text(row))},
                     {"prediction", outcomes.prediction_text(row)},
                     {"confidence", outcomes.verdict(row).confidence}});
    }
    return json;
}

}  // namespace edgewise
