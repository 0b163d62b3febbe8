#include "core/runs/results/embedding_map.h"

#include "core/figures/projection.h"
#include "core/runs/results/prediction_list.h"

namespace edgewise {

std::string describe_row(const Outcomes& outcomes, NodeId row) {
    auto text = to_text(trimmed(outcomes.id(row) + " " + outcomes.name(row)));
    for (const auto column :
         {PredictionColumn::Truth, PredictionColumn::Prediction, PredictionColumn::Split}) {
        if (const auto cell = prediction_cell(outcomes, row, column); !cell.empty())
            text += "\n" + column_title(outcomes, column) + ": " + cell;
    }
    return text;
}

std::int64_t predicted_group(const Outcomes& outcomes, const LabelGroups& groups, NodeId row) {
    return outcomes.kind() == AnswerKind::Quantities
               ? groups.of_quantity(outcomes.predicted_quantity(row, 0))
               : outcomes.verdict(row).predicted;
}

Drawing embedding_map(const Outcomes& outcomes, const Progress& progress) {
    constexpr std::int64_t most_rows = 4000;
    Rows rows;
    Rows others;
    for (NodeId row = 0; row < outcomes.rows(); ++row)
        (outcomes.roles(row) > bit_of(Role::Train) ? rows : others).push_back(row);
    rows = sample_of(std::move(rows), std::max(most_rows / 2, most_rows - std::ssize(others)));
    std::ranges::copy(sample_of(std::move(others), most_rows - std::ssize(rows)),
                      std::back_inserter(rows));

    Inspection wanted;
    for (const NodeId row : rows) wanted.embedded.push_back(outcomes.target(row));
    std::vector<Point> places;
    progress.update(tr("Mapping the embeddings"));
    outcomes.inspect(wanted, progress, [&](const std::filesystem::path& folder) {
        const MappedNpy file(folder / inspection_files::embeddings);
        const auto width = file.layout().shape.at(1);
        places = project_to_plane(
            {file.view<float>(std::ssize(rows) * width).data(), std::ssize(rows), width}, progress);
    });

    Drawing map;
    for (std::size_t at = 0; at < rows.size(); ++at)
        map.nodes.push_back(
            {rows[at], places[at], 1, outcomes.id(rows[at]), describe_row(outcomes, rows[at])});
    map.caption = std::ssize(rows) < outcomes.rows()
                      ? tr("A UMAP of a sample of %1 of the %2 embeddings.",
                           grouped(std::ssize(rows)), grouped(outcomes.rows()))
                      : tr("A UMAP of all %1 embeddings.", grouped(outcomes.rows()));
    color_map(outcomes, MapColors::Truth, map);
    return map;
}

void color_map(const Outcomes& outcomes, MapColors colors, Drawing& map) {
    if (colors == MapColors::Error || outcomes.kind() == AnswerKind::Link) {
        std::array<std::string, 2> names;
        for (auto& node : map.nodes) {
            const auto verdict =
                prediction_cell(outcomes, NodeId(node.key), PredictionColumn::Mistake);
            node.group = verdict.empty() ? DrawnNode::no_group
                                         : int{outcomes.verdict(NodeId(node.key)).is_mistake};
            if (!verdict.empty()) names.at(node.group) = verdict;
        }
        // Mistakes are drawn last, and so on top.
        std::ranges::stable_sort(map.nodes, {}, &DrawnNode::group);
        map.color({[&](std::int64_t group) { return names.at(group); }, 2});
        return;
    }
    const LabelGroups groups(outcomes.dataset());
    for (auto& node : map.nodes) {
        const auto row = NodeId(node.key);
        node.group = colors == MapColors::Truth ? groups.of_target(outcomes.target(row))
                                                : predicted_group(outcomes, groups, row);
    }
    map.color(groups.groups());
}

}  // namespace edgewise
