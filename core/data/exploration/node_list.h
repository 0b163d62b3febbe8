#pragma once

#include "core/base/shared.h"
#include "core/data/exploration/graph_explorer.h"
#include "core/data/store/dataset_columns.h"

namespace edgewise {

/// A dataset's nodes as a table: the ID, the name, the label, the split, the degree and the first
/// columns of the features, as far as the dataset has them.
class NodeList {
public:
    explicit NodeList(Shared<GraphExplorer> graph);

    std::vector<std::string> headings() const;
    std::string cell(NodeId node, std::size_t column) const { return columns_[column].text(node); }
    /// The nodes whose ID, name or label has these words. They are in their own order unless a
    /// column is given.
    std::vector<NodeId> find(const std::string& text, std::optional<std::size_t> order,
                             bool is_descending, const Progress& progress) const;

private:
    struct Column {
        std::string heading;
        std::function<std::string(NodeId)> text;
        std::function<double(NodeId)> number = {};
    };

    Shared<GraphExplorer> graph_;
    std::vector<Column> columns_;
    /// How many of the first columns are searched.
    std::size_t searched_ = 0;
};

}  // namespace edgewise
