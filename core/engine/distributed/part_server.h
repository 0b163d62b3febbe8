#pragma once

#include <atomic>

#include "core/data/store/part.h"
#include "core/engine/distributed/message.h"
#include "core/engine/distributed/request_service.h"
#include "core/engine/sampling/edge_input_rows.h"
#include "core/engine/sampling/sampler.h"

namespace edgewise {

/// The header of a request to another rank. The IDs of the nodes in question follow it.
struct PartRequest {
    enum class About : std::uint8_t { DrawnNeighbors, AllNeighbors, Features, Labels, Hidden };

    About about = About::Features;
    int hop = 0;
    std::int64_t step = 0;
};

/// Serves one rank's part of the graph to the other ranks, and caches feature rows from their
/// parts. All ranks must construct their servers together.
class PartServer {
public:
    /// `graph` is the model's view of the part's edges. Both must outlive this.
    PartServer(const Part& part, const Graph& graph, SamplerOptions sampling, bool by_type,
               const ProcessGroup& group);

    const Part& part() const { return part_; }
    bool has_edge_types() const { return has_edge_types_; }
    const EdgeInputs& edge_inputs() const { return graph_.inputs; }
    const ProcessGroup& group() const { return group_; }
    const RequestService& service() const { return service_; }

    /// Answers requests for neighbours. Each thread needs its own.
    class NeighborFinder {
    public:
        explicit NeighborFinder(const PartServer& server);
        /// For each node, writes a 32-bit count, the neighbours, and any edge types and inputs.
        void answer(const PartRequest& question, std::span<const NodeId> nodes, std::string& reply);

    private:
        std::unique_ptr<Sampler> drawing_;
        std::unique_ptr<Sampler> listing_;
        EdgeInputs inputs_;
        Adjacency chosen_;
        EdgeInputRows rows_;
    };

    bool owns(NodeId node) const { return part_.owners[node] == group_.rank(); }
    /// An owned node's place among the part's nodes.
    std::int32_t row_of(NodeId node) const { return row_of_[node]; }
    bool holds_features_of(NodeId node) const { return row_of_[node] >= 0; }
    /// Returns the matrix that holds an owned or cached node's features, and the node's row in it.
    std::pair<Features, NodeId> features_of(NodeId node) const;
    /// The node must be owned by this rank or, for dense features, may also be cached.
    std::string_view dense_row(PartRequest::About about, NodeId node) const;
    std::int64_t row_bytes(PartRequest::About about) const;

    /// The remote nodes that batches are most likely to need, as many as fit in `bytes`.
    std::vector<NodeId> hot_nodes(std::int64_t bytes) const;
    /// Must be called before any other thread fetches features.
    void cache(std::span<const NodeId> nodes, FeatureArrays rows);

    /// Serves a hidden layer's rows for the owned nodes while `work` runs on every rank.
    void with_hidden_rows(std::span<const float> rows, std::int64_t width,
                          const std::function<void()>& work);

private:
    void answer(std::string_view request, std::string& reply);

    const Part& part_;
    bool has_edge_types_;
    Graph graph_;
    SamplerOptions sampling_;
    const ProcessGroup& group_;
    /// The row of each node: owned nodes come first, then cached ones. It is -1 for all others.
    std::vector<std::int32_t> row_of_;
    FeatureArrays cache_;
    std::atomic<const float*> hidden_ = nullptr;
    std::atomic<std::int64_t> hidden_width_ = 0;
    NeighborFinder finder_;
    RequestService service_;
};

}  // namespace edgewise
