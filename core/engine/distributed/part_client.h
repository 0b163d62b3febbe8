#pragma once

#include "core/engine/distributed/part_server.h"
#include "core/engine/features/feature_store.h"

namespace edgewise {

/// One thread's view of a partitioned graph. It requests data that the local part lacks from the
/// ranks that own it, with thousands of nodes in each message.
class PartClient final : public RowSource {
public:
    explicit PartClient(const PartServer& server);

    /// The sampler draws the same neighbours as it would on the whole graph. This client must
    /// outlive the sampler.
    std::unique_ptr<Sampler> make_sampler(NeighborChoice choice);
    void choose_neighbors(const PartRequest& question, std::span<const NodeId> nodes,
                          Adjacency& chosen);
    /// What the places from the latest `choose_neighbors` index.
    EdgeInputs received_inputs() const { return received_.view(server_.edge_inputs()); }

    void gather_features(std::span<const NodeId> nodes, FeatureArrays& rows) override;
    /// Gathers labels, hidden-layer rows or dense features.
    void gather_dense(PartRequest::About about, std::span<const NodeId> nodes, void* rows);

    /// Sent and received so far.
    std::int64_t exchanged_bytes() const { return exchanged_bytes_; }

private:
    /// Calls `take` for each node in order, with its owner's reply, or with null if `is_here` holds
    /// for the node. Requests are sent in rounds to keep the replies small, given `bytes_each` for
    /// a node.
    void ask_owners(const PartRequest& question, std::span<const NodeId> nodes,
                    std::int64_t bytes_each, const auto& is_here, const auto& take);
    /// Writes requests for the first nodes of the list, and returns how many nodes they cover.
    std::size_t write_requests(const PartRequest& question, std::span<const NodeId> nodes,
                               std::int64_t most_asked, const auto& is_here);

    const PartServer& server_;
    PartServer::NeighborFinder finder_;
    std::vector<std::string> requests_;
    std::vector<std::string> replies_;
    std::vector<NodeId> own_nodes_;
    EdgeInputRows received_;
    std::int64_t exchanged_bytes_ = 0;
};

}  // namespace edgewise
