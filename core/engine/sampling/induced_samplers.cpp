#include "core/engine/sampling/sampler.h"
#include "core/engine/sampling/subgraph_plan.h"

namespace edgewise {
namespace {

/// Samples the subgraph that is induced by a batch's nodes.
class InducedSampler : public Sampler {
public:
    void choose(std::span<const NodeId> destinations, int /*hop*/, Adjacency& chosen) override {
        if (lister_) {
            choose_from_lists(destinations, chosen);
        } else {
            choose_in_place(destinations, chosen);
        }
        if (!weighs_edges()) return;
        for (const NodeId node : destinations) {
            for (auto edge = graph_.offsets[node]; edge < graph_.offsets[node + 1]; ++edge) {
                if (is_member_[graph_.sources[edge]] != 0)
                    chosen.weights.push_back(edge_factors_[edge]);
            }
        }
    }

    std::span<const NodeId> subgraph() const override { return members_; }
    std::optional<EdgeInputs> received_inputs() const override {
        return lister_ ? lister_->received_inputs() : std::nullopt;
    }
    bool weighs_edges() const override { return !edge_factors_.empty(); }

protected:
    InducedSampler(const Graph& graph, const SamplerOptions& options,
                   std::span<const float> edge_factors = {})
        : graph_(graph),
          edge_factors_(edge_factors),
          lister_(options.across_parts || !graph.edge_types.empty() || graph.inputs.exist()
                      ? make_full_sampler(graph, options)
                      : nullptr),
          is_member_(graph.node_count(), 0) {}

    void dismiss_members() {
        for (const NodeId node : members_) is_member_[node] = 0;
        members_.clear();
    }

    void admit(std::span<const NodeId> nodes) {
        for (const NodeId node : nodes) {
            if (is_member_[node] == 0) members_.push_back(node);
            is_member_[node] = 1;
        }
    }

private:
    void choose_in_place(std::span<const NodeId> destinations, Adjacency& chosen) const {
        constexpr std::size_t lists_ahead = 8;
        std::vector<NodeId> kept;
        for (std::size_t i = 0; i < destinations.size(); ++i) {
            if (i + lists_ahead < destinations.size()) {
                const auto ahead = graph_.in_neighbors(destinations[i + lists_ahead]);
                for (std::size_t at = 0; at < std::min<std::size_t>(ahead.size(), 128); at += 16)
                    __builtin_prefetch(&ahead[at]);
            }
            const auto neighbors = graph_.in_neighbors(destinations[i]);
            kept.resize(std::max(kept.size(), neighbors.size()));
            auto* end = kept.data();
            // Membership is as good as random, so a branch here would often be mispredicted.
            for (const auto* is_member = is_member_.data(); const NodeId neighbor : neighbors) {
                *end = neighbor;
                end += is_member[neighbor];
            }
            chosen.columns.insert(chosen.columns.end(), kept.data(), end);
            chosen.end_row();
        }
    }

    void choose_from_lists(std::span<const NodeId> destinations, Adjacency& chosen) {
        listed_.clear();
        lister_->choose(destinations, 0, listed_);
        for (std::int64_t row = 0; row < listed_.rows(); ++row) {
            for (auto at = listed_.offsets[row]; at < listed_.offsets[row + 1]; ++at) {
                if (is_member_[listed_.columns[at]] == 0) continue;
                chosen.columns.push_back(listed_.columns[at]);
                if (!listed_.types.empty()) chosen.types.push_back(listed_.types[at]);
                if (!listed_.places.empty()) chosen.places.push_back(listed_.places[at]);
            }
            chosen.end_row();
        }
    }

    Graph graph_;
    std::span<const float> edge_factors_;
    /// Null if the lists can be read in place.
    std::unique_ptr<Sampler> lister_;
    std::vector<std::uint8_t> is_member_;
    std::vector<NodeId> members_;
    Adjacency listed_;
};

class ShadowSampler : public InducedSampler {
public:
    ShadowSampler(const Graph& graph, const SamplerOptions& options)
        : InducedSampler(graph, options),
          hops_(static_cast<int>(options.neighbors.size())),
          expander_(make_neighbor_sampler(graph, options)) {}

    void begin_batch(std::span<const NodeId> targets, std::int64_t step) override {
        dismiss_members();
        admit(targets);
        expander_->begin_batch(targets, step);
        for (int hop = 0; hop < hops_; ++hop) {
            drawn_.clear();
            expander_->choose(subgraph(), hop, drawn_);
            admit(drawn_.columns);
        }
    }

private:
    int hops_;
    std::unique_ptr<Sampler> expander_;
    Adjacency drawn_;
};

class PlannedSampler : public InducedSampler {
public:
    PlannedSampler(const Graph& graph, const SamplerOptions& options)
        : InducedSampler(graph, options, options.plan->edge_factors()), plan_(*options.plan) {}

    void begin_batch(std::span<const NodeId> /*targets*/, std::int64_t step) override {
        if (std::exchange(step_, step) == step) return;
        dismiss_members();
        admit(plan_.nodes_of(step));
    }

private:
    const SubgraphPlan& plan_;
    std::int64_t step_ = -1;
};

}  // namespace

std::unique_ptr<Sampler> make_shadow_sampler(const Graph& graph, const SamplerOptions& options) {
    return std::make_unique<ShadowSampler>(graph, options);
}

std::unique_ptr<Sampler> make_planned_sampler(const Graph& graph, const SamplerOptions& options) {
    return std::make_unique<PlannedSampler>(graph, options);
}

}  // namespace edgewise
