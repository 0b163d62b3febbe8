#include "core/data/layouts/sampled_shapes.h"

#include "core/data/formats/hdf5_arrays.h"
#include "core/data/layouts/array_import.h"
#include "core/data/layouts/mesh_import.h"

namespace edgewise {
namespace {

/// Concatenates the training and test arrays under `key`.
void add_both_parts(ArraySet& joined, const std::string& key, const ArraySet& parts,
                    const std::string& member) {
    auto layout = parts.array("train/" + member, 3).layout();
    const auto test = parts.array("test/" + member, 3);
    const auto train_bytes = layout.bytes();
    layout.shape[0] = test.shape()[0];
    if (layout.shape != test.shape()) test.reject_shape(shape_text(layout.shape));
    layout.shape[0] += parts.array("train/" + member, 3).shape()[0];
    joined.add(key, parts.name_of("train/" + member), [=] {
        std::string bytes(layout.bytes(), '\0');
        parts.array("train/" + member, 3).read_stored(bytes.data(), train_bytes);
        parts.array("test/" + member, 3)
            .read_stored(&bytes[train_bytes], bytes.size() - train_bytes);
        return array_in_memory(layout, std::move(bytes));
    });
}

RawGraph read_sampled_shapes(const InputFile& file, const Progress& progress) {
    const auto parts =
        read_hdf5(file, {"train/data", "train/label", "test/data", "test/label"}, progress);
    if (parts.keys().size() < 4) {
        throw InputError(
            tr("%1 does not have 'data' and 'label' under both 'train' and 'test'.", file.path()),
            tr("For any other HDF5 file, save its arrays with numpy.savez."));
    }
    const auto training = parts.array("train/data", 3).shape()[0];
    if (const auto labels = parts.array("train/label"); labels.shape()[0] != training)
        labels.reject_shape(shape_text({training}));
    ArraySet joined(file.path());
    add_both_parts(joined, "pos", parts, "data");
    add_both_parts(joined, "y", parts, "label");
    auto graph = read_array_graph(joined, file.scratch());
    graph.splits.assign(training, bit_of(Role::Train));
    graph.splits.resize(graph.node_count, bit_of(Role::Test));
    hold_out_validation_shapes(graph);
    return graph;
}

}  // namespace

GraphFiles sampled_shape_files(const InputFile& file) {
    return {tr("Point clouds in HDF5"), {file}, [=](const Progress& progress) {
                return read_sampled_shapes(file, progress);
            }};
}

}  // namespace edgewise
