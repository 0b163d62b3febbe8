#include "core/runs/export/trained_model.h"

#include <algorithm>

#include "core/base/json.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/job/own_model_job.h"
#include "core/runs/launch/run_dataset.h"

namespace edgewise {
namespace {

/// The whole model counts as one layer, which is called with keywords.
PygLayer own_model_in_pyg(const TrainedModel& model) {
    const auto& [config, schema] = std::tie(model.config, model.schema);
    const OwnModelShape shape{
        model.input_width(), is_on_pairs(config) ? config.hidden : schema.outputs(),
        reads_edge_features(config) ? schema.edge_encoding.width() : 0, schema.relations};
    // A JSON string is a Python string too.
    const auto description = json_text(own_model_json(config, model.models_folder, shape));
    PygLayer layer{.modules = {{python("OwnModel(%1)", description), {}}},
                   .definitions = "from edgewise._model import OwnModel\n"};
    if (schema.edge_encoding.weight_use == WeightUse::Factor)
        layer.edge_values.emplace_back("edge_weight");
    if (shape.edge_width > 0) layer.edge_values.emplace_back("edge_attr");
    if (reads_relations(config)) {
        layer.edge_values.emplace_back("edge_type");
        layer.more_parameters = ", edge_type";
    }
    return layer;
}

}  // namespace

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
    if (has_own_model(config)) return own_model_in_pyg(*this);
    return model_entry(config.model)
        .in_pyg({config, width_before(layer), width_before(layer + 1),
                 layer == hidden_layers(config), schema.relations,
                 reads_edge_features(config) ? schema.edge_encoding.width() : 0,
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
    return {run.config, read_schema(workspace.schema_file(run.id)), BestWeights(checkpoint),
            workspace.models_folder()};
}

}  // namespace edgewise
