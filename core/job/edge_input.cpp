#include "core/job/edge_input.h"

#include <numeric>

#include "core/base/parallel.h"
#include "core/data/encoding/encoder.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/job/feature_matching.h"

namespace edgewise {
namespace {

/// By position. A graph without weights has the weight 1 on each edge.
std::vector<float> encoded_weights(const Graph& graph, const NumberEncoding& encoding) {
    std::vector<float> weights(graph.edge_count());
    parallel_for(graph.edge_count(), 1 << 16, [&](std::int64_t begin, std::int64_t end) {
        for (auto at = begin; at < end; ++at)
            weights[at] = encoding.apply(graph.weights.empty() ? 1 : graph.weights[at]);
    });
    return weights;
}

std::vector<float> mean_weights_of(const Graph& graph, std::span<const float> weights) {
    std::vector<float> means(graph.node_count());
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        const auto own = weights.subspan(graph.offsets[node], graph.in_degree(node));
        if (!own.empty())
            means[node] = float(std::accumulate(own.begin(), own.end(), 0.0) / double(own.size()));
    }
    return means;
}

std::vector<Timestamp> times_by_position(const Graph& graph, const GraphTimes& times) {
    std::vector<Timestamp> all(graph.edge_count());
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at)
            all[at] = times.of_edge(graph, at, node);
    }
    return all;
}

}  // namespace

RawEdges raw_edges_of(const Dataset& dataset) {
    return {dataset.graph(), dataset.edge_features(),
            dataset.info().edge_facts.follows_time ? std::optional(dataset.times()) : std::nullopt};
}

EdgeInputArrays::EdgeInputArrays(const RawEdges& raw, const EdgeEncoding& encoding,
                                 const Config& config) {
    const auto& graph = raw.graph;
    if (encoding.weight_use == WeightUse::Factor) {
        inputs_.has_weights = true;
        inputs_.weights = weights_ = encoded_weights(graph, encoding.weights);
        inputs_.mean_weights = mean_weights_ = mean_weights_of(graph, weights_);
    }
    if (config.edge_directions) {
        inputs_.has_directions = true;
        if (graph.directions.empty()) directions_.assign(graph.edge_count(), both_directions);
        inputs_.directions = graph.directions.empty() ? directions_ : graph.directions;
    }
    if (raw.times) {
        inputs_.has_times = true;
        inputs_.times = times_ = times_by_position(graph, *raw.times);
    }
    if (reads_edge_features(config) && encoding.width() > 0) encode_features(raw, encoding);
}

void EdgeInputArrays::encode_features(const RawEdges& raw, const EdgeEncoding& encoding) {
    const auto& graph = raw.graph;
    const auto width = inputs_.feature_width = encoding.width();
    inputs_.feature_rows = graph.edge_ids;
    inputs_.features = raw.features;
    const bool has_gaps = std::ranges::any_of(raw.features, [](float x) { return std::isnan(x); });
    if (encoding.features.columns > 0 && Encoding{{encoding.features}}.changes_features(has_gaps))
        inputs_.features = features_ = encode_edge_features(raw.features, encoding);
    if (encoding.weight_use != WeightUse::Feature) return;

    const auto weights = encoded_weights(graph, encoding.weights);
    std::vector<float> widened(graph.edge_count() * width);
    for (EdgeId at = 0; at < graph.edge_count(); ++at) {
        std::copy_n(inputs_.features.begin() + graph.edge_id(at) * (width - 1), width - 1,
                    widened.begin() + at * width);
        widened[(at + 1) * width - 1] = weights[at];
    }
    inputs_.features = features_ = std::move(widened);
    inputs_.feature_rows = {};
}

std::vector<float> encode_edge_features(std::span<const float> rows, const EdgeEncoding& encoding) {
    constexpr std::size_t rows_at_once = 1U << 16U;
    const auto columns = encoding.features.columns;
    const Encoder encoder({{encoding.features}}, columns);
    const auto numbers = node_range(rows_at_once);
    std::vector<float> all;
    all.reserve(rows.size() / columns * encoder.width());
    FeatureArrays piece;
    while (!rows.empty()) {
        const auto count = std::min(rows_at_once, rows.size() / columns);
        encoder.encode({columns, rows, {}, {}}, Encoder::RawRows::Gathered,
                       std::span(numbers).first(count), piece);
        all.insert(all.end(), piece.values.begin(), piece.values.end());
        rows = rows.subspan(count * columns);
    }
    return all;
}

std::vector<float> in_columns_of_model(const Features& features, std::span<const std::string> names,
                                       const EdgeEncoding& encoding, const std::string& source,
                                       std::vector<std::string>& warnings) {
    const auto columns = encoding.features.columns;
    if (encoding.names.empty() || (names.empty() && features.width > 0)) {
        if (features.width == columns) return {features.values.begin(), features.values.end()};
        throw InputError(tr("The model was trained on %1 edge features, but '%2' has %3.", columns,
                            source, features.width),
                         tr("Import it with the same features, in the same order."));
    }
    auto match = match_features(encoding.names, names, source);
    std::ranges::move(match.warnings, std::back_inserter(warnings));
    const auto rows = features.width == 0 ? 0 : features.rows();
    std::vector<float> moved(rows * columns);
    for (std::int64_t at = 0; at < std::ssize(features.values); ++at) {
        if (const auto place = match.places[at % features.width]; place != no_column)
            moved[at / features.width * columns + place] = features.values[at];
    }
    return moved;
}

}  // namespace edgewise
