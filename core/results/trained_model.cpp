#include "core/results/trained_model.h"

#include <algorithm>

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
    auto values = array.read<float>();
    if (!std::ranges::all_of(values, is_usable_weight)) {
        throw InputError(
            tr("The weights in %1 are not usable: training has diverged.", archive_.path()),
            tr("Train again with a lower --lr."));
    }
    return values;
}

const Thresholds& BestWeights::thresholds(std::size_t classes) const {
    const auto& logits = position_.thresholds.logits;
    if (logits.empty() || logits.size() == classes) return position_.thresholds;
    throw InputError(tr("%1 is damaged: its thresholds do not fit the classes.", archive_.path()));
}

std::int64_t TrainedModel::width_before(std::int64_t layer) const {
    if (sampler_entry(config.sampler).for_point_clouds)
        return layer == 0 ? 3 : shape_layer_width(config, layer - 1);
    if (layer == config.layers) return std::ssize(schema.class_names);
    return layer == 0 && !config.has_embeddings() && schema.input_types.empty()
               ? schema.encoded_inputs()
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
