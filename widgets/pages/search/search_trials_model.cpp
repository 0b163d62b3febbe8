#include "widgets/pages/search/search_trials_model.h"

#include "core/experiment/settings/model_arguments.h"

namespace edgewise::ui {

std::vector<SearchTrialsModel::Column> SearchTrialsModel::columns() {
    using Row = const SearchTrialRow&;
    const auto state_of = [](Row row) {
        if (row.is_winner) return Cell{"★ " + tr("Winner")};
        return Cell{row.is_finalist ? "☆ " + tr("Finalist") : state_text(row.state)};
    };
    std::vector<Column> all = {
        {tr("Trial"), [](Row row) { return count_cell(row.trial); }},
        {tr("State"), state_of},
        {tr("Valid"), [](Row row) { return score_cell(row.valid, *row.metric); }},
        {tr("Epochs"), [](Row row) { return count_cell(row.epochs); }},
        {tr("Time"), [](Row row) {
             return number_cell(row.seconds > 0 ? readable_duration(row.seconds) : "–",
                                row.seconds);
         }}};
    for (const auto& entry : parameters()) {
        all.push_back({qt(entry.key), [&key = entry.key](Row row) {
                           if (key == arguments_key)
                               return Cell{qt(arguments_text(grid_of(row.choice)))};
                           if (!row.choice.contains(key)) return Cell{"–"};
                           return text_or_number_cell(row.choice.at(key),
                                                      parse_real(row.choice.at(key)));
                       }});
    }
    return all;
}

}  // namespace edgewise::ui
