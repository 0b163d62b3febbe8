#include "core/learning/training/checkpoint.h"

#include "core/data/formats/npz.h"
#include "core/job/checkpoint_files.h"
#include "core/learning/training/tensor_exchange.h"

namespace edgewise {
namespace {

std::vector<float> read_weights(const NpzReader& archive, const std::string& name,
                                const Shape& shape) {
    auto array = archive.array(name, most_weight_dimensions);
    if (array.shape() != shape) array.reject_shape(shape_text(shape));
    return array.read<float>();
}

}  // namespace

std::vector<NamedTensor> with_prefix(const std::string& prefix, std::vector<NamedTensor> tensors) {
    for (auto& tensor : tensors) tensor.name.insert(0, prefix);
    return tensors;
}

void save_checkpoint(const std::filesystem::path& file, const Position& position,
                     std::vector<NamedTensor> tensors, const ClassShards& shards) {
    for (auto& tensor : tensors) {
        tensor.value = tensor.value.detach().cpu();
        if (tensor.is_sharded)
            tensor.value = shards.gather(tensor.value, ClassShards::Receiver::First);
    }
    if (shards.group().rank() > 0) return;
    NpzWriter writer;
    add_position(writer, position);
    for (const auto& tensor : tensors)
        writer.add<float>(tensor.name, tensor.value.sizes().vec(), values_of(tensor.value));
    keep_as_previous_checkpoint(file);
    writer.write(file);
}

std::optional<Position> load_checkpoint(const std::filesystem::path& file,
                                        std::span<const NamedTensor> tensors,
                                        const ClassShards& shards,
                                        const std::function<void(const Translatable&)>& warn) {
    const auto& group = shards.group();
    const auto shape_of = [&](const NamedTensor& tensor) {
        return tensor.is_sharded ? shards.whole_shape(tensor.value) : tensor.value.sizes().vec();
    };
    const auto read_through = [&](const std::filesystem::path& candidate) {
        const NpzReader reader(candidate);
        read_position(reader);
        for (const auto& tensor : tensors) read_weights(reader, tensor.name, shape_of(tensor));
    };
    std::optional<NpzReader> archive;
    std::string message;
    if (group.rank() == 0 && std::filesystem::exists(file)) {
        if (const auto warning = repair_checkpoint(file, read_through); warn && !warning.empty())
            warn(warning);
        message = position_text(read_position(archive.emplace(file)));
    }
    message = group.broadcast(message);
    if (message.empty()) return std::nullopt;
    for (const auto& tensor : tensors) {
        const auto& [name, value, is_sharded] = tensor;
        const auto shape = shape_of(tensor);
        const auto values = archive ? read_weights(*archive, name, shape) : std::vector<float>();
        const auto whole =
            matrix_from(group.broadcast(bytes_of<float>(values)), 1, at::kFloat).view(shape);
        value.detach().copy_(is_sharded ? shards.share_of_rank(whole, group.rank()) : whole);
    }
    return parse_position(message);
}

}  // namespace edgewise
