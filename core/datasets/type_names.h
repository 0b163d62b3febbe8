#pragma once

#include <optional>

#include "core/datasets/import_request.h"
#include "core/formats/input_file.h"
#include "core/graph/graph_types.h"

namespace edgewise {

/// What a table's name says of its place in a heterogeneous graph.
struct TypedName {
    std::optional<TableKind> kind = {};
    std::string node_type = {};
    std::optional<EdgeType> relation = {};
};

/// An entry for each file, from names such as papers.csv, paper_labels.csv and
/// author_writes_paper.csv. Empty unless one of them names a relation.
std::vector<TypedName> typed_names(const std::vector<InputFile>& files);

}  // namespace edgewise
