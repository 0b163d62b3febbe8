#include "core/runs/export/trained_model.h"

#include <algorithm>

#include "core/experiment/catalogue/catalogue.h"
#include "core/runs/launch/run_dataset.h"

namespace edgewise {

std::int64_t TrainedModel::width_before(std::int64_t layer) const {
    if (is_on_point_clouds(config)) return layer == 0 ? 3 : shape_layer_width(config, layer - 1);
    if (layer > hidden_layers(config))
        return is_on_pairs(config) ? config.hidden : schema.outputs();
    return layer == 0 && config.pre_layers == 0 ? input_width() : config.hidden;
}

std::int64_t TrainedModel::input_width() const {
    return config.has_embeddings() || !schema.input_types.empty() ? config.hidden
                                                                  : schema.encoded_inputs();
}

std::vector<std::int64_t> TrainedModel::pre_widths() const {
    std::vector widths(config.pre_layers + 1, config.hidden);
    widths.front() = input_width();
    return widths;
}

std::vector<std::int64_t> TrainedModel::post_widths() const {
    const bool gives_outputs = task_entry(config).targets == TargetKind::Nodes;
    return post_layer_widths(config, gives_outputs ? schema.outputs() : config.hidden);
}

PygLayer TrainedModel::layer_in_pyg(std::int64_t layer) const {
    return model_entry(config.model)
        .in_pyg({config, width_before(layer), width_before(layer + 1),
                 layer == hidden_layers(config), schema.relations,
                 model_entry(config.model).reads_edge_features ? schema.edge_encoding.width() : 0,
                 schema.edge_encoding.weight_use == WeightUse::Factor && reads_edges(config)});
}

TrainedModel trained_model(const Workspace& workspace, const RunRecord& run) {
    const auto checkpoint = workspace.checkpoint_file(run.id);
    if (!std::filesystem::exists(checkpoint)) {
        throw InputError(tr("Run %1 has saved no weights.", run.name),
                         run.is_active() ? tr("Wait for its first checkpoint.")
                                         : tr("Train it with 'edgewise resume %1'.", run.name));
    }
    keep_schema(workspace, run);
    return {run.config, read_schema(workspace.schema_file(run.id)), BestWeights(checkpoint)};
}

}  // namespace edgewise
