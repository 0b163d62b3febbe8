#include "core/training/checkpoint.h"

#include "core/formats/npz.h"

namespace edgewise {

std::vector<NamedTensor> with_prefix(const std::string& prefix, std::vector<NamedTensor> tensors) {
    for (auto& tensor : tensors) tensor.name.insert(0, prefix);
    return tensors;
}

void save_checkpoint(const std::filesystem::path& file, const Position& position,
                     std::span<const NamedTensor> tensors) {
    NpzWriter writer;
    add_position(writer, position);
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
