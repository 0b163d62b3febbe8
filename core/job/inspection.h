#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "core/graph/graph.h"

namespace edgewise {

/// Asks a worker for what the analysis of a run needs, in place of a table of predictions.
struct Inspection {
    /// Where to write the files below. Empty if the job is a plain prediction.
    std::string folder = {};
    /// The targets whose embeddings are wanted.
    std::vector<NodeId> embedded = {};
    /// Unless it is -1, only this target's attribution is written, for this one of the outputs.
    NodeId explained = -1;
    std::int64_t output = 0;
};

namespace inspection_files {
/// A row for each target that `predict` lists or, for links, for each held-out link.
inline constexpr const char* outputs = "outputs.npy";
/// A row for each of `Inspection::embedded`.
inline constexpr const char* embeddings = "embeddings.npy";
/// Only for links: the score of each of the training graph's negatives, and the RankedLinks.
inline constexpr const char* negatives = "negatives.npy";
inline constexpr const char* ranks = "ranks.npy";
inline constexpr const char* attribution = "attribution.json";
}  // namespace inspection_files

/// Whose values of a column are meant.
enum class ColumnOwner : std::uint8_t { Target, Neighbors, Edges, Pair };

struct ColumnEffect {
    static constexpr std::int64_t edge_weight = -1;

    ColumnOwner owner = ColumnOwner::Target;
    /// The type of the nodes that have the column.
    std::size_t type = 0;
    /// The column's first raw feature, or `edge_weight`.
    std::int64_t feature = 0;
    double effect = 0;

    auto operator<=>(const ColumnEffect&) const = default;
};

struct NodeEffect {
    NodeId node = 0;
    /// Its distance from the target, and the next node on the way there.
    std::int32_t hops = 0;
    NodeId next = 0;
    double effect = 0;
};

/// The Shapley values of one output in two games: among the columns, and among the nodes around the
/// target. The effects in each game add up to `value` minus the value without any of its players.
struct Attribution {
    /// A class's log odds, a link's score, or a standardised quantity.
    double value = 0;
    double without_columns = 0;
    double without_nodes = 0;
    std::vector<ColumnEffect> columns;
    std::vector<NodeEffect> nodes;
    /// The joint effect of those that matter too little to be measured one by one.
    double other_columns = 0;
    double other_nodes = 0;
};

void to_json(nlohmann::json& json, const Inspection& object);
void from_json(const nlohmann::json& json, Inspection& object);
void to_json(nlohmann::json& json, const Attribution& object);
void from_json(const nlohmann::json& json, Attribution& object);

}  // namespace edgewise
