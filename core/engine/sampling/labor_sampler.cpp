#include <algorithm>
#include <array>

#include "core/base/random.h"
#include "core/engine/sampling/sampler.h"

namespace edgewise {
namespace {

class LaborSampler : public Sampler {
public:
    LaborSampler(const Graph& graph, const SamplerOptions& options)
        : graph_(graph),
          counts_(options.neighbors),
          options_(options.labor.value_or(LaborOptions())),
          seed_key_(options.seed, Purpose::Sampling) {}

    void begin_batch(std::span<const NodeId> /*targets*/, std::int64_t step) override {
        step_ = step;
    }

    void choose(std::span<const NodeId> destinations, int hop, Adjacency& chosen) override {
        const auto hop_key = seed_key_.with(options_.layer_dependency ? 0 : hop);
        const auto period = step_ / options_.batch_dependency;
        keys_ = {hop_key.with(period).bits(), hop_key.with(period + 1).bits()};
        turn_key_ = hop_key.with(-1).bits();
        moved_on_below_ = bits_below(step_ % options_.batch_dependency, options_.batch_dependency);
        for (const NodeId node : destinations) {
            for (auto begin = graph_.offsets[node]; begin < graph_.offsets[node + 1];) {
                const auto end = graph_.end_of_type(node, begin);
                const auto neighbors = graph_.sources.subspan(begin, end - begin);
                pick_among(neighbors, counts_.at(hop), std::identity(), chosen.columns);
                if (graph_.inputs.exist()) {
                    const auto place_of = [&](const NodeId& source) {
                        return &source - graph_.sources.data();
                    };
                    pick_among(neighbors, counts_.at(hop), place_of, chosen.places);
                }
                if (!graph_.edge_types.empty())
                    chosen.types.resize(chosen.columns.size(), graph_.edge_types[begin]);
                begin = end;
            }
            chosen.end_row();
        }
    }

private:
    /// The threshold below which a uniform 32-bit number falls with probability `part / whole` (<
    /// 1).
    static std::uint32_t bits_below(std::int64_t part, std::int64_t whole) {
        return static_cast<std::uint32_t>(0x1p32 * double(part) / double(whole));
    }

    static std::uint32_t hash(std::uint64_t key, NodeId node) {
        return scramble(key + 0x9E3779B97F4A7C15ULL * std::uint64_t(node)) >> 32U;
    }

    /// Nodes switch to their next random number at different steps, so that batches change
    /// gradually.
    std::uint32_t number_of(NodeId source) const {
        const bool moved_on = moved_on_below_ > 0 && hash(turn_key_, source) < moved_on_below_;
        return hash(keys_[moved_on ? 1 : 0], source);
    }

    /// Appends `value_of(source)` for each picked entry of the list.
    void pick_among(std::span<const NodeId> neighbors, std::int64_t count, const auto& value_of,
                    auto& picked) {
        if (count == all_neighbors || std::ssize(neighbors) <= count) {
            std::ranges::transform(neighbors, std::back_inserter(picked), value_of);
        } else if (options_.exact_count) {
            pick_smallest(neighbors, count, value_of, picked);
        } else {
            const auto limit = bits_below(count, std::ssize(neighbors));
            auto end = picked.size();
            picked.resize(end + neighbors.size());
            for (const NodeId& source : neighbors) {
                picked[end] = value_of(source);
                end += number_of(source) < limit ? 1 : 0;
            }
            picked.resize(end);
        }
    }

    void pick_smallest(std::span<const NodeId> neighbors, std::int64_t count, const auto& value_of,
                       auto& picked) {
        ranked_.clear();
        for (const NodeId source : neighbors)
            ranked_.emplace_back(number_of(source), ranked_.size());
        std::ranges::partial_sort(ranked_, ranked_.begin() + count);
        for (const auto& [number, index] : std::span(ranked_).first(count))
            picked.push_back(value_of(neighbors[index]));
    }

    Graph graph_;
    std::vector<std::int64_t> counts_;
    LaborOptions options_;
    RandomKey seed_key_;
    std::int64_t step_ = 0;
    /// The keys of this period of steps and of the next.
    std::array<std::uint64_t, 2> keys_ = {};
    std::uint64_t turn_key_ = 0;
    std::uint32_t moved_on_below_ = 0;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ranked_;
};

}  // namespace

std::unique_ptr<Sampler> make_labor_sampler(const Graph& graph, const SamplerOptions& options) {
    if (options.across_parts) return options.across_parts(NeighborChoice::Drawn);
    return std::make_unique<LaborSampler>(graph, options);
}

}  // namespace edgewise
