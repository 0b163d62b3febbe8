#include "core/job/run_inputs.h"

#include "core/base/made_once.h"
#include "core/data/formats/text_reader.h"
#include "core/data/store/part.h"
#include "core/data/store/training_graph.h"
#include "core/engine/features/spectral_coordinates.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/edge_settings.h"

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

Reverses reverses_for(const Config& config, const DatasetInfo& dataset) {
    const bool lacks_them = !dataset.undirected && !dataset.edge_facts.has_directions;
    return config.edge_directions && lacks_them ? Reverses::Added : Reverses::AsImported;
}

}  // namespace

std::filesystem::path folder_for_task(const std::filesystem::path& folder, const Config& config,
                                      const Progress& progress) {
    const auto info = read_manifest(folder);
    const auto reverses = reverses_for(config, info);
    if (is_on_links(config))
        return graph_for_links(folder, config.edge_type, config.seed_of_split(), reverses,
                               progress);
    // With times, a labelled edge sees only earlier ones, so none has to be held out.
    const bool holds_edges_out = is_on_pairs(config) && !info.edge_facts.follows_time;
    return graph_for_labels(folder, holds_edges_out ? std::optional(config.split) : std::nullopt,
                            reverses, progress);
}

std::filesystem::path folder_for_prediction(const std::filesystem::path& folder,
                                            const Config& config, const Progress& progress) {
    return graph_for_labels(folder, std::nullopt, reverses_for(config, read_manifest(folder)),
                            progress);
}

EdgeEncoding edge_encoding_for(const std::filesystem::path& folder, const Config& config) {
    if (!config.edge_weights && !config.edge_features) return {};
    const auto scaling = scaling_named(config.encoding);
    const auto info = read_manifest(folder);
    auto encoding = info.parts > 0
                        ? read_kept_edge_encoding(folder, config.split, scaling)
                        : fit_edge_encoding(Dataset(folder, info), config.split, scaling);
    if (info.edge_facts.has_weights) encoding.weight_use = weight_use(config, info);
    if (!config.edge_features) {
        encoding.features = {};
        encoding.names.clear();
    }
    return encoding;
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
