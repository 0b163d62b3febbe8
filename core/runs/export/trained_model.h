#pragma once

#include "core/experiment/catalogue/pyg_description.h"
#include "core/job/best_weights.h"
#include "core/job/model_schema.h"
#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// All that is needed to use what a run has learnt.
struct TrainedModel {
    Config config;
    ModelSchema schema;
    BestWeights weights;
    /// Where the source of a user's model is stored.
    std::filesystem::path models_folder = {};

    /// The input width of this graph layer, which is also the previous layer's output width.
    std::int64_t width_before(std::int64_t layer) const;
    /// The width of the features or embeddings that the first layer of any kind reads.
    std::int64_t input_width() const;
    /// The widths of the linear layers before and after the graph layers, with their input's first.
    std::vector<std::int64_t> pre_widths() const;
    std::vector<std::int64_t> post_widths() const;
    PygLayer layer_in_pyg(std::int64_t layer) const;
};

/// Throws InputError if the run has no checkpoint.
TrainedModel trained_model(const Workspace& workspace, const RunRecord& run);

}  // namespace edgewise
