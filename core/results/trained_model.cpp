#include "core/results/trained_model.h"

#include "core/experiment/catalogue.h"
#include "core/launch/run_dataset.h"

namespace edgewise {

BestWeights::BestWeights(const std::filesystem::path& checkpoint_file)
    : archive_(checkpoint_file), position_(read_position(archive_)) {}

std::int64_t BestWeights::epoch() const {
    if (was_evaluated()) return position_.best.epoch;
    return position_.epochs + (position_.epoch_targets > 0 ? 1 : 0);
}

std::vector<float> BestWeights::read(const std::string& name, const Shape& shape) const {
    auto array = archive_.array((was_evaluated() ? "best/" : "last/") + name, 3);
    if (array.shape() != shape) array.reject_shape(shape_text(shape));
    return array.read<float>();
}

std::int64_t TrainedModel::width_before(std::int64_t layer) const {
    if (sampler_entry(config.sampler).for_point_clouds)
        return layer == 0 ? 3 : shape_layer_width(config, layer - 1);
    if (layer == config.layers) return std::ssize(schema.class_names);
    return layer == 0 && !config.learns_embeddings() && schema.input_types.empty() ? schema.inputs
                                                                                   : config.hidden;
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
