#pragma once

#include <atomic>

#include "core/data/store/part.h"
#include "core/engine/distributed/message.h"
#include "core/engine/distributed/request_service.h"
#include "core/engine/sampling/sampler.h"

namespace edgewise {

/// What one rank asks of another about some of that one's nodes, which follow it in the message.
struct PartQuestion {
    enum class About : std::uint8_t { DrawnNeighbors, AllNeighbors, Features, Labels, Hidden };

    About about = About::Features;
    int hop = 0;
    std::int64_t step = 0;
};

/// One rank's part, which it serves to the others, and the rows of theirs that it has cached.
/// All ranks make one together.
class PartServer {
public:
    /// `part` must outlive this.
    PartServer(const Part& part, SamplerOptions sampling, bool by_type, const ProcessGroup& group);

    const Part& part() const { return part_; }
    bool has_edge_types() const { return has_edge_types_; }
    const ProcessGroup& group() const { return group_; }
    const RequestService& service() const { return service_; }

    /// One thread's means of answering about neighbours.
    class NeighborFinder {
    public:
        explicit NeighborFinder(const PartServer& server);
        /// For each node, a 32-bit count, the neighbours, and their edges' types if there are any.
        void answer(const PartQuestion& question, std::span<const NodeId> nodes,
                    std::string& reply);

    private:
        std::unique_ptr<Sampler> drawing_;
        std::unique_ptr<Sampler> listing_;
        Adjacency chosen_;
    };

    bool owns(NodeId node) const { return part_.owners[node] == group_.rank(); }
    bool holds_features_of(NodeId node) const { return row_of_[node] >= 0; }
    /// Of its own or a cached node: the matrix, and the row in it.
    std::pair<Features, NodeId> features_of(NodeId node) const;
    /// Of one of its own nodes, or for dense features of a cached one too.
    std::string_view dense_row(PartQuestion::About about, NodeId node) const;
    std::int64_t row_bytes(PartQuestion::About about) const;

    /// The other parts' nodes that batches are likeliest to need, as many as these bytes hold.
    std::vector<NodeId> hot_nodes(std::int64_t bytes) const;
    /// Before any other thread fetches.
    void cache(std::span<const NodeId> nodes, FeatureArrays rows);

    /// Serves a hidden layer's rows of its own nodes, while `work` runs on every rank.
    void with_hidden_rows(std::span<const float> rows, std::int64_t width,
                          const std::function<void()>& work);

private:
    void answer(std::string_view request, std::string& reply);

    const Part& part_;
    bool has_edge_types_;
    Graph graph_;
    SamplerOptions sampling_;
    const ProcessGroup& group_;
    /// By node: its own nodes' rows, then those of the cache, and -1 for the rest.
    std::vector<std::int32_t> row_of_;
    FeatureArrays cache_;
    std::atomic<const float*> hidden_ = nullptr;
    std::atomic<std::int64_t> hidden_width_ = 0;
    NeighborFinder finder_;
    RequestService service_;
};

}  // namespace edgewise
