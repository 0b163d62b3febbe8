#include "core/training/checkpoint.h"

#include "core/base/json.h"
#include "core/formats/npz.h"

namespace edgewise {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, steps, epochs, last_evaluated_epoch, epoch_loss_sum,
                                   epoch_targets, epoch_seconds)

namespace {

constexpr int checkpoint_format = 1;
constexpr const char* position_key = "position";

Position read_position(const NpzReader& archive) {
    try {
        const auto json = Json::parse(join(archive.array(position_key).read_texts()));
        if (json.at("format").get<int>() > checkpoint_format) {
            throw InputError(tr("%1 was written by a newer Edgewise.", archive.path()));
        }
        auto position = json.get<Position>();
        json.at("best_epoch").get_to(position.best.epoch);
        json.at("best_valid").get_to(position.best.valid);
        json.at("best_test").get_to(position.best.test);
        return position;
    } catch (const Json::exception& error) {
        throw InputError(tr("%1 is damaged: %2.", archive.name_of(position_key), error.what()));
    }
}

}  // namespace

std::vector<NamedTensor> with_prefix(const std::string& prefix, std::vector<NamedTensor> tensors) {
    for (auto& tensor : tensors) tensor.name.insert(0, prefix);
    return tensors;
}

void save_checkpoint(const std::filesystem::path& file, const Position& position,
                     std::span<const NamedTensor> tensors) {
    Json json = position;
    json.update({{"format", checkpoint_format},
                 {"best_epoch", position.best.epoch},
                 {"best_valid", position.best.valid},
                 {"best_test", position.best.test}});
    NpzWriter writer;
    writer.add_texts(position_key, std::array{json_text(json)});
    for (const auto& [name, value] : tensors)
        writer.add<float>(name, value.sizes().vec(), values_of(value));
    writer.write(file);
}

Position load_checkpoint(const std::filesystem::path& file, std::span<const NamedTensor> tensors) {
    const NpzReader archive(file);
    const auto position = read_position(archive);
    for (const auto& [name, value] : tensors) {
        auto array = archive.array(name);
        if (array.shape() != value.sizes().vec())
            array.reject_shape(shape_text(value.sizes().vec()));
        std::ranges::copy(array.read<float>(), values_of(value).begin());
    }
    return position;
}

}  // namespace edgewise
