#pragma once

#include "core/data/formats/input_file.h"
#include "core/graph/raw_graph.h"

// OGB's link prediction sets, whose raw graph has only the training edges.
namespace edgewise {

/// train.pt, valid.pt and test.pt, or nothing if the folder has no such split.
std::vector<InputFile> ogb_link_split_files(const InputFile& folder);

/// Replaces the graph's edges by those of the three files, with their split and negatives.
void read_ogb_links(std::span<const InputFile> files, RawGraph& graph, const Progress& progress);

}  // namespace edgewise
