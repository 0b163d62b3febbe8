#include <algorithm>

#include "core/engine/sampling/sampler.h"

namespace edgewise {
namespace {

class FullSampler : public Sampler {
public:
    explicit FullSampler(const Graph& graph) : graph_(graph) {}

    void begin_batch(std::span<const NodeId> /*targets*/, std::int64_t /*step*/) override {}

    void choose(std::span<const NodeId> destinations, int /*hop*/, Adjacency& chosen) override {
        for (const NodeId node : destinations) {
            const auto neighbors = graph_.in_neighbors(node);
            chosen.columns.insert(chosen.columns.end(), neighbors.begin(), neighbors.end());
            if (!graph_.edge_types.empty()) {
                std::ranges::copy(graph_.edge_types.subspan(graph_.offsets[node], neighbors.size()),
                                  std::back_inserter(chosen.types));
            }
            for (auto at = graph_.offsets[node];
                 graph_.inputs.exist() && at < graph_.offsets[node + 1]; ++at)
                chosen.places.push_back(at);
            chosen.end_row();
        }
    }

    bool keeps_every_edge() const override { return true; }

private:
    Graph graph_;
};

}  // namespace

std::unique_ptr<Sampler> make_full_sampler(const Graph& graph, const SamplerOptions& options) {
    if (options.across_parts) return options.across_parts(NeighborChoice::All);
    return std::make_unique<FullSampler>(graph);
}

}  // namespace edgewise
