#include "core/job/run_inputs.h"

#include "core/base/made_once.h"
#include "core/data/formats/text_reader.h"
#include "core/data/store/part.h"
#include "core/data/store/training_graph.h"
#include "core/engine/features/spectral_coordinates.h"
#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

GraphArrays with_reverse_edges(const Graph& graph) {
    EdgeList edges;
    edges.reserve(graph.edge_count());
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (const NodeId source : graph.in_neighbors(node)) edges.add(source, node);
    }
    return compress(graph.node_count(), std::move(edges), Direction::Undirected);
}

}  // namespace

std::filesystem::path folder_for_task(const std::filesystem::path& folder, const Config& config,
                                      const Progress& progress) {
    if (is_on_links(config))
        return graph_for_links(folder, config.edge_type, config.seed, progress);
    return is_on_pairs(config) ? graph_for_edge_labels(folder, config.split, progress) : folder;
}

Encoding encoding_for(const std::filesystem::path& folder, const Config& config) {
    if (!config.reads_features()) return {};
    const auto scaling = scaling_named(config.encoding);
    auto info = read_manifest(folder);
    return info.parts > 0 ? read_kept_encoding(folder, config.split, scaling)
                          : fit_encoding(Dataset(folder, std::move(info)), config.split, scaling);
}

Translatable describe_encoding(const Encoding& encoding, std::span<const std::string> names) {
    std::vector<std::string> standardised;
    std::vector<std::string> by_quantiles;
    std::vector<std::string> flagged;
    for (const auto& type : encoding.types) {
        for (const auto& number : type.numbers) {
            const auto name = names.empty() ? tr("x[%1]", number.column) : names[number.column];
            if (!number.knots.empty())
                (number.knots.size() > 2 ? by_quantiles : standardised).push_back(name);
            if (number.flags_gaps) flagged.push_back(name);
        }
    }
    std::vector<Translatable> sentences;
    if (!standardised.empty())
        sentences.push_back(tr("Standardised: %1.", heading_list(standardised)));
    if (!by_quantiles.empty())
        sentences.push_back(tr("Scaled by quantiles: %1.", heading_list(by_quantiles)));
    if (sentences.empty()) sentences.push_back(tr("No column is rescaled."));
    if (!flagged.empty())
        sentences.push_back(
            tr("Missing values are filled in and flagged: %1.", heading_list(flagged)));
    return join_messages(sentences, " ");
}

MappedNpy cached_spectral_coordinates(const std::filesystem::path& folder, const Config& config,
                                      const Progress& progress) {
    const auto file = folder / "spectral" / (to_text(config.hidden) + ".npy");
    const auto make = [&] {
        const Dataset dataset(folder);
        const auto& graph = dataset.graph();
        const auto rows = spectral_coordinates(
            dataset.info().undirected ? graph : with_reverse_edges(graph).view(), config.hidden,
            progress);
        write_npy(file, {numpy_type<float>(), {graph.node_count(), config.hidden}},
                  bytes_of(std::span(rows)));
    };
    make_once(file.parent_path(), [&] { return std::filesystem::exists(file); }, make, progress);
    return MappedNpy(file);
}

}  // namespace edgewise
