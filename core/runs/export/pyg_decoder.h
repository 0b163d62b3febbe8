#pragma once

#include "core/runs/export/trained_model.h"

namespace edgewise {

/// The decoder of a model for pairs of nodes, in PyTorch.
struct PygDecoder {
    /// Statements of the model's constructor.
    std::vector<std::string> members;
    /// Edgewise's names lack the prefix "decoder.".
    std::vector<PygWeight> weights;
    /// The embeddings, with %1 for the last layer's output.
    std::string embeddings = "%1";
    /// A matrix with a row for each pair, from `source`, `target` and `edge_label_type`.
    std::string outputs = {};
    /// Statements that come before it.
    std::vector<std::string> preparation = {};
};

PygDecoder decoder_in_pyg(const TrainedModel& model);

}  // namespace edgewise
