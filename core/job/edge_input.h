#pragma once

#include "core/data/encoding/edge_encoding.h"
#include "core/data/store/dataset.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// A graph's edges with their values as they are stored, and its features in the model's columns.
struct RawEdges {
    Graph graph;
    /// By edge ID.
    std::span<const float> features;
    /// Set if the split follows time.
    std::optional<GraphTimes> times;
};
RawEdges raw_edges_of(const Dataset& dataset);

/// Owns what a model reads on edges, unless the dataset's own arrays serve. Those must outlive it.
class EdgeInputArrays {
public:
    EdgeInputArrays(const RawEdges& raw, const EdgeEncoding& encoding, const Config& config);
    EdgeInputArrays(const EdgeInputArrays&) = delete;
    EdgeInputArrays& operator=(const EdgeInputArrays&) = delete;

    const EdgeInputs& view() const { return inputs_; }
    /// On a part of a graph, these are zero for other parts' nodes until the ranks sum them.
    std::span<float> mean_weights() { return mean_weights_; }

private:
    void encode_features(const RawEdges& raw, const EdgeEncoding& encoding);

    EdgeInputs inputs_;
    std::vector<float> weights_;
    std::vector<float> mean_weights_;
    std::vector<DirectionBits> directions_;
    std::vector<Timestamp> times_;
    std::vector<float> features_;
};

/// Encodes rows of raw edge features, without any weight.
std::vector<float> encode_edge_features(std::span<const float> rows, const EdgeEncoding& encoding);

/// Moves the columns of another graph's edge features to where a trained model has them. Throws
/// InputError if some are missing. `source` names that graph.
std::vector<float> in_columns_of_model(const Features& features, std::span<const std::string> names,
                                       const EdgeEncoding& encoding, const std::string& source,
                                       std::vector<std::string>& warnings);

}  // namespace edgewise
