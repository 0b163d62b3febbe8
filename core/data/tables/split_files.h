#pragma once

#include "core/data/tables/table_plan.h"

// Edges that come in a file for each part of a split: train.txt, valid_edges.csv, test_neg.csv.
namespace edgewise {

struct PartOfEdges {
    /// Empty for a table such as edges.csv beside the parts.
    std::optional<Role> role = {};
    bool holds_negatives = false;
    /// Whether the name says that the rows are edges. Those of "train.csv" may be nodes.
    bool names_edges = false;
};

/// Empty unless the file's name has nothing but a part, and words for edges or negatives.
std::optional<PartOfEdges> part_of_edges_named(const InputFile& file);

struct EdgeFile {
    PlannedTable plan;
    PartOfEdges part;
    /// The user's choice.
    std::optional<bool> has_header;
};

/// One table with a header and all the files' rows. It has a column 'split' and, if there are
/// negatives, a column 'is_link'.
std::shared_ptr<const Table> stack_parts_of_edges(std::vector<EdgeFile> files);

}  // namespace edgewise
