#pragma once

#include <optional>

#include "core/data/formats/input_file.h"
#include "core/data/store/import_request.h"

// What a file's name or first line says about it.
namespace edgewise {

/// A folder of parts counts too. GraphML, GEXF and GML do not.
bool is_table_file(const InputFile& file);
bool is_edge_table(const InputFile& file);
/// Whether the file's header shows that `predict` wrote it.
bool holds_predictions(const InputFile& file);
/// Whether the header is the one that `predict` writes for links. A user's edge list may have it
/// too.
bool holds_scored_links(const InputFile& file);
/// The word with which KONECT starts an edge list: "sym", "asym" or "bip". Empty for other files.
std::string konect_form(const InputFile& file);

bool is_array_file(const InputFile& file);
/// Such as features.npy, y.pt or a SciPy matrix of features.
bool is_one_array(const InputFile& file);
/// Such as split_3.npz, which holds a split's training, validation and test sets.
bool is_split_file(const InputFile& file);
/// Such as train_idx.npy.
bool is_part_of_split(const InputFile& file);

bool is_planetoid_part(const InputFile& file);
/// Matrix Market or METIS.
bool is_numbered_graph(const InputFile& file);

std::optional<TableKind> kind_by_name(const InputFile& file);

/// The error for an unrecognised file. For well-known formats it says how to convert the file.
InputError unknown_format(const InputFile& file);

}  // namespace edgewise
