#include "core/data/layouts/mesh_import.h"

#include <algorithm>
#include <map>

#include "core/data/formats/off.h"
#include "core/data/formats/ply.h"
#include "core/graph/point_clouds.h"
#include "core/graph/surface_sampler.h"

namespace edgewise {
namespace {

constexpr std::int64_t points_per_mesh = 2048;

/// Keyed by name, so that adding a file or a class does not change the draws for the others.
RandomKey key_for_name(Purpose purpose, std::string_view name) {
    RandomKey key(0, purpose);
    for (const unsigned char byte : name) key = key.with(byte);
    return key;
}

Mesh read_mesh(const InputFile& file) {
    auto mesh = file.extension() == ".ply" ? read_ply(file) : read_off(file);
    if (std::ranges::adjacent_find(mesh.vertices, std::not_equal_to()) == mesh.vertices.end()) {
        throw InputError(tr("%1 holds no shape: it has no two different vertices.", file.path()),
                         tr("Remove it from the folder."));
    }
    return mesh;
}

void label_and_split_shapes(RawGraph& graph, const std::vector<ListedMesh>& meshes) {
    std::map<std::string, std::vector<NodeId>> classes;
    for (NodeId shape = 0; shape < graph.node_count; ++shape) {
        const auto& mesh = meshes[shape];
        classes[mesh.class_name].push_back(shape);
        graph.node_names.push_back(mesh.path);
        if (mesh.role) graph.splits.push_back(bit_of(*mesh.role));
    }
    if (classes.contains("")) return;
    graph.label_values.resize(graph.node_count);
    for (const auto& [name, shapes] : classes) {
        for (const NodeId shape : shapes) graph.label_values[shape] = graph.classes;
        graph.class_names.push_back(name);
        ++graph.classes;
    }
    if (!graph.splits.empty() && nodes_in_role(graph.splits, Role::Valid).empty())
        hold_out_validation_shapes(graph);
}

}  // namespace

void hold_out_validation_shapes(RawGraph& graph) {
    std::map<std::int32_t, std::vector<NodeId>> classes;
    for (const NodeId shape : nodes_in_role(graph.splits, Role::Train))
        classes[graph.label_values[shape]].push_back(shape);
    for (auto& [label, shapes] : classes) {
        const auto name = graph.class_names.empty() ? to_text(label) : graph.class_names[label];
        RandomStream(key_for_name(Purpose::Split, name)).shuffle(std::span(shapes));
        shapes.resize((shapes.size() + 2) / 5);
        for (const NodeId shape : shapes) graph.splits[shape] = bit_of(Role::Valid);
    }
    graph.notes.push_back(
        tr("There were no validation shapes, so a fifth of each class's training shapes was drawn "
           "for validation."));
}

RawGraph read_meshes(const std::filesystem::path& folder, const std::vector<ListedMesh>& meshes,
                     const Progress& progress) {
    const auto is_held_out = [](const ListedMesh& mesh) {
        return mesh.role.value_or(Role::Train) != Role::Train;
    };
    if (std::ranges::all_of(meshes, is_held_out))
        throw mesh_layout_error(tr("%1 has no shapes to train on.", folder));

    std::vector<std::uint8_t> is_bare(meshes.size(), 0);
    const auto draw = [&](std::int64_t shape) {
        const auto& path = meshes[shape].path;
        const auto mesh = read_mesh(meshes[shape].file);
        is_bare[shape] = has_surface(mesh) ? 0 : 1;
        return sample_surface(mesh, points_per_mesh, key_for_name(Purpose::SurfaceSampling, path));
    };
    auto graph = gather_point_clouds(std::ssize(meshes), points_per_mesh, draw, progress);
    if (const auto first = std::ranges::find(is_bare, 1); first != is_bare.end()) {
        graph.notes.push_back(
            tr("Shapes without a surface, sampled from their vertices: %1. The first is %2.",
               grouped(std::ranges::count(is_bare, 1)), meshes[first - is_bare.begin()].path));
    }
    label_and_split_shapes(graph, meshes);
    return graph;
}

}  // namespace edgewise
