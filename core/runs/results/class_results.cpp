#include "core/runs/results/class_results.h"

#include <map>

namespace edgewise {

std::vector<ClassResult> class_results(const Outcomes& outcomes, const Rows& rows) {
    const auto& names = outcomes.schema().class_names;
    const auto confusion = confusion_of(outcomes, rows);
    auto rankings = ranking_of(outcomes, rows, 0).by_class;
    rankings.resize(names.size());
    if (names.size() == 2) rankings[1] = ranking_of(outcomes, rows, 1).by_class[1];
    std::vector<ClassResult> results;
    results.reserve(names.size());
    for (std::int32_t label = 0; label < std::ssize(names); ++label)
        results.push_back({names[label], confusion.of_class(label), rankings[label]});
    return results;
}

std::vector<std::int32_t> classes_by_size(std::span<const ClassResult> results) {
    auto order = node_range(std::ssize(results));
    std::erase_if(order, [&](auto label) {
        return results[label].counts.actual + results[label].counts.predicted == 0;
    });
    std::ranges::stable_sort(order, std::greater(),
                             [&](auto label) { return results[label].counts.actual; });
    return order;
}

TextTable class_table(std::span<const ClassResult> results) {
    const auto percent = [](double share) { return fixed(100 * share, 1) + "%"; };
    TextTable table{{tr("Class"), tr("Count"), tr("Missed"), tr("Precision"), tr("Recall"), "F1",
                     tr("ROC AUC")}};
    for (const auto label : classes_by_size(results)) {
        const auto& own = results[label];
        table.push_back({own.name, grouped(own.counts.actual),
                         grouped(own.counts.actual - own.counts.both),
                         own.counts.predicted > 0 ? percent(own.precision()) : "–",
                         own.counts.actual > 0 ? percent(own.recall()) : "–", percent(own.f1()),
                         own.ranking ? percent(own.ranking->roc_auc) : "–"});
    }
    return table;
}

ConfusionMatrix confusion_matrix(const Outcomes& outcomes, const Rows& rows,
                                 std::span<const std::int32_t> listed) {
    const auto& names = outcomes.schema().class_names;
    ConfusionMatrix matrix{{}, {}, std::vector(names.size(), listed.size())};
    for (const auto label : listed) {
        matrix.places[label] = matrix.names.size();
        matrix.names.push_back(names[label]);
    }
    const auto cell_of = [&](NodeId row) {
        return std::pair(matrix.places[outcomes.true_class(row)],
                         matrix.places[outcomes.verdict(row).predicted]);
    };
    if (std::ranges::any_of(rows, [&](NodeId row) {
            return std::max(cell_of(row).first, cell_of(row).second) == listed.size();
        }))
        matrix.names.emplace_back(tr("others"));
    matrix.counts.assign(matrix.names.size(), std::vector<std::int64_t>(matrix.names.size()));
    for (const NodeId row : rows) ++matrix.counts[cell_of(row).first][cell_of(row).second];
    return matrix;
}

std::vector<std::int32_t> classes_to_show(const Outcomes& outcomes, const Rows& rows) {
    constexpr std::size_t most = 12;
    std::map<std::array<std::int32_t, 2>, std::int64_t> cells;
    for (const NodeId row : rows)
        ++cells[{outcomes.true_class(row), outcomes.verdict(row).predicted}];
    std::vector<std::pair<std::array<std::int32_t, 2>, std::int64_t>> fullest(cells.begin(),
                                                                              cells.end());
    std::ranges::stable_sort(fullest, std::greater(), [](const auto& cell) {
        return std::pair(cell.first[0] != cell.first[1], cell.second);
    });

    // One class too many takes no more room than the row for the others would.
    std::vector<std::int32_t> listed;
    for (const auto& [classes, count] : fullest) {
        for (const auto label : classes) {
            if (std::ranges::count(listed, label) > 0) continue;
            if (listed.size() > most) return {listed.begin(), listed.end() - 1};
            listed.push_back(label);
        }
    }
    std::ranges::sort(listed);
    return listed;
}

}  // namespace edgewise
