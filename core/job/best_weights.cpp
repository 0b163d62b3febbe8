#include "core/job/best_weights.h"

#include <algorithm>

namespace edgewise {

BestWeights::BestWeights(const std::filesystem::path& checkpoint_file)
    : archive_(checkpoint_file), position_(read_position(archive_)) {}

std::int64_t BestWeights::epoch() const {
    if (was_evaluated()) return position_.best.epoch;
    return position_.epochs + (position_.epoch_targets > 0 ? 1 : 0);
}

std::vector<float> BestWeights::read(const std::string& name, const Shape& shape) const {
    auto array = archive_.array(key_of(name), most_weight_dimensions);
    if (array.shape() != shape) array.reject_shape(shape_text(shape));
    auto values = array.read<float>();
    if (!std::ranges::all_of(values, is_usable_weight)) {
        throw InputError(
            tr("The weights in %1 are not usable: training has diverged.", archive_.path()),
            tr("Train again with a lower --lr."));
    }
    return values;
}

std::map<std::string, Shape> BestWeights::shapes_under(const std::string& prefix) const {
    std::map<std::string, Shape> shapes;
    for (const auto start = key_of(prefix); const auto& key : archive_.keys()) {
        if (key.starts_with(start))
            shapes[key.substr(start.size())] = archive_.array(key, most_weight_dimensions).shape();
    }
    return shapes;
}

const Thresholds& BestWeights::thresholds(std::size_t classes) const {
    const auto& logits = position_.thresholds.logits;
    if (logits.empty() || logits.size() == classes) return position_.thresholds;
    throw InputError(tr("%1 is damaged: its thresholds do not fit the classes.", archive_.path()));
}

}  // namespace edgewise
