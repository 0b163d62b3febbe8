#include "core/data/tables/label_rivals.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/data/tables/column_sample.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"

namespace edgewise {
namespace {

bool names_an_outcome(const std::string& heading) {
    return std::ranges::any_of(words_in(heading), [](const std::string& word) {
        return is_one_of(
            word,
            {"fraud",     "fraudulent", "isfraud", "illicit",   "spam",    "bot",     "fake",
             "malicious", "anomaly",    "banned",  "churn",     "churned", "default", "defaulted",
             "survived",  "converted",  "outcome", "diagnosis", "truth",   "target",  "label"});
    });
}

/// Whether a column with this heading is as likely to hold the labels as the column whose
/// `column_key` is `label`.
bool is_rival_heading(const std::string& label, const std::string& heading,
                      const ColumnSample& cells) {
    if (!cells.could_be_classes() || cells.distinct < 2) return false;
    const auto key = column_key(heading);
    if (key != label && is_one_of(key, {"label", "class", "target"})) return true;
    // "class" and "category" are also headings of ordinary features, such as a ticket's class.
    if (label == "class") return names_an_outcome(heading) || key == "y";
    if (label != "category") return false;
    const auto words = words_in(heading);
    return names_an_outcome(heading) ||
           (words.size() > 1 && words[0] == "is" && cells.holds_flags());
}

}  // namespace

bool have_same_classes(const PlannedTable& table, std::size_t one, std::size_t other) {
    std::map<std::string_view, std::string_view> forth;
    std::map<std::string_view, std::string_view> back;
    return std::ranges::all_of(table.body(), [&](const SampleRow& row) {
        const std::string_view first = row.cells[one];
        const std::string_view second = row.cells[other];
        return is_missing_cell(first) || is_missing_cell(second) ||
               (forth.try_emplace(first, second).first->second == second &&
                back.try_emplace(second, first).first->second == first);
    });
}

void refuse_rival_labels(std::vector<PlannedTable>& tables) {
    const auto owner = std::ranges::find_if(tables, [](const PlannedTable& table) {
        return table.has_header && !table.has_edges() &&
               table.columns({ColumnRole::Label}).size() == 1;
    });
    if (owner == tables.end()) return;
    const auto label = owner->column(ColumnRole::Label).value_or(0);
    const auto& heading = owner->headings[label];
    for (const auto& table : tables) {
        const bool is_owner = &table == &*owner;
        // A labels file takes precedence over any heading in another table.
        if (!table.has_header || table.has_edges() || table.kind == TableKind::Unused ||
            (owner->has_labels() && !is_owner))
            continue;
        const auto rivals = owner->has_labels()
                                ? table.columns({ColumnRole::Feature, ColumnRole::Ignored})
                                : table.columns({ColumnRole::Feature});
        for (const auto column : rivals) {
            const auto& rival = table.headings[column];
            if (!is_rival_heading(column_key(heading), rival, {table.body(), column}) ||
                (is_owner && have_same_classes(table, label, column)))
                continue;
            owner->roles[label] = ColumnRole::Feature;
            throw table.error_in_header(
                tr("both '%1' and '%2' could be the labels.", rival, heading),
                tr("Add --label %1 or --label %2.", shell_command(std::array{rival}),
                   shell_command(std::array{heading})));
        }
    }
}

}  // namespace edgewise
