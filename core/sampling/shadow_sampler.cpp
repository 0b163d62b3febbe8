#include "core/sampling/sampler.h"

namespace edgewise {
namespace {

class ShadowSampler : public Sampler {
public:
    ShadowSampler(const Graph& graph, const SamplerOptions& options)
        : graph_(graph),
          hops_(static_cast<int>(options.neighbors.size())),
          expander_(make_neighbor_sampler(graph, options)),
          lister_(options.across_parts || !graph.edge_types.empty()
                      ? make_full_sampler(graph, options)
                      : nullptr),
          is_member_(graph.node_count(), 0) {}

    void begin_batch(std::span<const NodeId> targets, std::int64_t step) override {
        for (const NodeId node : members_) is_member_[node] = 0;
        members_.clear();
        admit(targets);
        expander_->begin_batch(targets, step);
        for (int hop = 0; hop < hops_; ++hop) {
            drawn_.clear();
            expander_->choose(members_, hop, drawn_);
            admit(drawn_.columns);
        }
    }

    void choose(std::span<const NodeId> destinations, int /*hop*/, Adjacency& chosen) override {
        if (lister_) {
            choose_from_lists(destinations, chosen);
            return;
        }
        for (const NodeId node : destinations) {
            const auto neighbors = graph_.in_neighbors(node);
            auto end = chosen.columns.size();
            chosen.columns.resize(end + neighbors.size());
            // Membership is as good as random, so a branch here would often be mispredicted.
            for (const NodeId neighbor : neighbors) {
                chosen.columns[end] = neighbor;
                end += is_member_[neighbor];
            }
            chosen.columns.resize(end);
            chosen.end_row();
        }
    }

    std::span<const NodeId> subgraph() const override { return members_; }

private:
    void choose_from_lists(std::span<const NodeId> destinations, Adjacency& chosen) {
        drawn_.clear();
        lister_->choose(destinations, 0, drawn_);
        for (std::int64_t row = 0; row < drawn_.rows(); ++row) {
            for (auto at = drawn_.offsets[row]; at < drawn_.offsets[row + 1]; ++at) {
                if (is_member_[drawn_.columns[at]] == 0) continue;
                chosen.columns.push_back(drawn_.columns[at]);
                if (!drawn_.types.empty()) chosen.types.push_back(drawn_.types[at]);
            }
            chosen.end_row();
        }
    }

    void admit(std::span<const NodeId> nodes) {
        for (const NodeId node : nodes) {
            if (is_member_[node] == 0) members_.push_back(node);
            is_member_[node] = 1;
        }
    }

    Graph graph_;
    int hops_;
    std::unique_ptr<Sampler> expander_;
    /// Null if the lists can be read in place.
    std::unique_ptr<Sampler> lister_;
    std::vector<std::uint8_t> is_member_;
    std::vector<NodeId> members_;
    Adjacency drawn_;
};

}  // namespace

std::unique_ptr<Sampler> make_shadow_sampler(const Graph& graph, const SamplerOptions& options) {
    return std::make_unique<ShadowSampler>(graph, options);
}

}  // namespace edgewise
