#pragma once

#include <optional>

#include "core/data/formats/input_file.h"
#include "core/data/store/import_request.h"
#include "core/graph/graph_types.h"

namespace edgewise {

/// The kind and type that a table's file name gives it in a heterogeneous graph.
struct TypedName {
    std::optional<TableKind> kind = {};
    std::string node_type = {};
    std::optional<EdgeType> relation = {};
};

struct TableLook {
    InputFile file;
    std::vector<std::string> first_row;
};

/// An entry for each table, from names such as papers.csv, paper_labels.csv and
/// author_writes_paper.csv. Empty unless one of them names a relation.
std::vector<TypedName> typed_names(const std::vector<TableLook>& tables);

/// The first column whose heading names the type, such as "paper" or "paper_id".
std::optional<std::size_t> column_for_type(const std::vector<std::string>& headings,
                                           const std::string& type);

}  // namespace edgewise
