#pragma once

#include "core/data/formats/table_writer.h"
#include "core/data/store/dataset.h"

namespace edgewise {

/// How a dataset's nodes are written in a table, and named to the user.
class NodeCells {
public:
    explicit NodeCells(const Dataset& dataset);

    ColumnType id_type() const { return ids_.type(); }
    /// The node's ID in the source files.
    CellValue id(NodeId node) const;
    std::string_view type(NodeId node) const { return types_[ranges_.type_of(node)].name; }
    bool has_display_names() const { return !display_names_.empty(); }
    std::string_view display_name(NodeId node) const { return display_names_[node]; }

    /// The ID as text. If the nodes have several types, it is TYPE:ID.
    std::string full_id(NodeId node) const;
    /// The display name, or else the full ID.
    std::string title(NodeId node) const;
    /// The node with this full ID, or else the only one with this ID or display name. Throws
    /// InputError if there is none, or several.
    NodeId find(const std::string& text) const;

private:
    NameColumn ids_;
    std::vector<std::string> display_names_;
    std::vector<NodeType> types_;
    TypeRanges ranges_;
};

/// The classes that a target has, of which single-label data has at most one.
std::vector<std::int32_t> classes_of(const Labels& labels, NodeId target);

/// A target's class, its labels with "|" between them, or its values. Empty if it has no label.
std::string label_text(const Dataset& dataset, NodeId target);

/// A measurement with about five significant digits, or nothing for NaN.
std::string brief_number(double value);

}  // namespace edgewise
