#pragma once

#include "core/data/formats/array_set.h"
#include "core/data/layouts/graph_files.h"
#include "core/data/tables/label_kind.h"

namespace edgewise {

/// The arrays of an .npz, .npy or .pt file. A matrix from `scipy.sparse.save_npz` gets the key "x"
/// if the file's name suggests features, and otherwise "adj".
ArraySet arrays_in(const InputFile& file, const Progress& progress = {});

/// The arrays of several files, which errors call `whole`. If the usual keys for features or labels
/// are missing, a file such as node_embeddings.npy or cora_labels.npy supplies them.
ArraySet arrays_in(const std::vector<InputFile>& files, const std::filesystem::path& whole,
                   const Progress& progress);

enum class EdgeSource : std::uint8_t { Arrays, Table };

GraphFiles array_files(const std::vector<InputFile>& files, const InputFile& whole,
                       EdgeSource edges, const LabelChoices& labels);

}  // namespace edgewise
