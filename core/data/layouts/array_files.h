#pragma once

#include "core/data/formats/array_set.h"
#include "core/data/layouts/graph_files.h"
#include "core/data/tables/label_kind.h"

namespace edgewise {

/// The arrays of an .npz, .npy or .pt file. A SciPy matrix that is saved by itself is under the key
/// "x" if the file's name speaks of features, and otherwise under "adj".
ArraySet arrays_in(const InputFile& file, const Progress& progress = {});

/// Those of several files, which `whole` names in errors. Where the usual keys are missing, a file
/// such as node_embeddings.npy or cora_labels.npy stands in.
ArraySet arrays_in(const std::vector<InputFile>& files, const std::filesystem::path& whole,
                   const Progress& progress);

enum class EdgeSource : std::uint8_t { Arrays, Table };

GraphFiles array_files(const std::vector<InputFile>& files, const InputFile& whole,
                       EdgeSource edges, const LabelChoices& labels);

}  // namespace edgewise
