#include "core/data/exploration/node_list.h"

#include "core/data/exploration/row_search.h"

namespace edgewise {

NodeList::NodeList(Shared<GraphExplorer> graph) : graph_(std::move(graph)) {
    constexpr std::size_t most_columns = 60;
    const auto& nodes = graph_->nodes();
    const auto& dataset = graph_->dataset();
    const auto& info = dataset.info();
    const auto target_of = [&dataset](NodeId node) {
        return dataset.info().is_collection() ? dataset.graph_of_node()[node] : node;
    };
    const bool has_labels = info.has_labels() && !info.pairs.are_labelled;

    columns_.push_back({tr("ID"), [&nodes](NodeId node) { return nodes.full_id(node); }});
    if (nodes.has_display_names())
        columns_.push_back(
            {tr("Name"), [&nodes](NodeId node) { return to_text(nodes.display_name(node)); }});
    if (info.is_collection())
        columns_.push_back(
            {tr("Graph"), [=, names = NameColumn(dataset.graph_names())](NodeId node) {
                 return cell_text(names[target_of(node)]);
             }});
    if (has_labels)
        columns_.push_back({tr("Label"), [=, &dataset](NodeId node) {
                                return label_text(dataset, target_of(node));
                            }});
    searched_ = columns_.size();
    if (has_labels)
        columns_.push_back({tr("Split"), [=, split = dataset.split(0)](NodeId node) {
                                return to_text(role_name(split[target_of(node)]));
                            }});
    if (info.is_point_cloud()) return;

    const auto degree = [&dataset](NodeId node) { return double(dataset.graph().in_degree(node)); };
    columns_.push_back(
        {tr("Degree"), [=](NodeId node) { return grouped(std::int64_t(degree(node))); }, degree});
    const auto& features = dataset.features();
    for (const auto& column :
         with_dates_marked(columns_of(features, dataset.feature_names()), dataset.info().notes)) {
        if (columns_.size() == most_columns) break;
        columns_.push_back({column.name, [column, &features](NodeId node) {
                                return column.text(features, node);
                            }});
        if (column.kind == DatasetColumn::Kind::Number)
            columns_.back().number = [first = column.first, &features](NodeId node) {
                return features.value_at(node, first);
            };
    }
}

std::vector<std::string> NodeList::headings() const {
    std::vector<std::string> all(columns_.size());
    std::ranges::transform(columns_, all.begin(), &Column::heading);
    return all;
}

std::vector<NodeId> NodeList::find(const std::string& text, std::optional<std::size_t> order,
                                   bool is_descending, const Progress& progress) const {
    RowSearch search{.text = text, .is_descending = is_descending};
    search.searched = [this](NodeId node) {
        std::string all;
        for (const auto& column : std::span(columns_).first(searched_))
            all += column.text(node) + "\n";
        return all;
    };
    if (order) {
        search.sorted_by_text = columns_[*order].text;
        search.sorted_by_number = columns_[*order].number;
    }
    return search_rows(node_range(graph_->dataset().info().nodes), search, progress);
}

}  // namespace edgewise
