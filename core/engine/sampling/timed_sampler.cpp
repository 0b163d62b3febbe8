#include "core/engine/sampling/timed_sampler.h"

#include "core/base/error.h"
#include "core/base/random.h"

namespace edgewise {

std::size_t TimedSampler::Hash::operator()(const Instance& instance) const {
    return scramble(scramble(std::uint64_t(instance.time)) + std::uint64_t(instance.node));
}

TimedSampler::TimedSampler(const Graph& graph, std::unique_ptr<Sampler> lister,
                           DrawerFactory make_drawer)
    : graph_(graph), lister_(std::move(lister)), make_drawer_(std::move(make_drawer)) {}

void TimedSampler::begin_batch(std::span<const NodeId> targets, std::span<const Timestamp> times,
                               std::int64_t step) {
    step_ = step;
    nodes_.clear();
    times_.clear();
    numbers_.clear();
    for (std::size_t at = 0; at < targets.size(); ++at) number_of({targets[at], times[at]});
}

std::int32_t TimedSampler::number_of(Instance instance) {
    const auto [entry, is_new] = numbers_.try_emplace(
        instance, narrow<std::int32_t>(std::ssize(nodes_), "The number of nodes in a batch"));
    if (is_new) {
        nodes_.push_back(instance.node);
        times_.push_back(instance.time);
    }
    return entry->second;
}

void TimedSampler::list_edges(std::size_t first_instance) {
    listed_nodes_.assign(nodes_.begin() + std::ptrdiff_t(first_instance), nodes_.end());
    std::ranges::sort(listed_nodes_);
    listed_nodes_.erase(std::ranges::unique(listed_nodes_).begin(), listed_nodes_.end());
    listed_.clear();
    lister_->choose(listed_nodes_, 0, listed_);
    listed_inputs_ = lister_->received_inputs().value_or(graph_.inputs);
    listed_times_.clear();
    weight_sums_.assign(1, 0);
    loop_counts_.assign(1, 0);
    for (std::int64_t row = 0; row < listed_.rows(); ++row) sort_list(row, listed_inputs_);
}

void TimedSampler::sort_list(std::int64_t row, const EdgeInputs& inputs) {
    thread_local std::vector<std::tuple<TypeId, Timestamp, EdgeId, NodeId>> list;
    list.clear();
    auto at = listed_.offsets[row];
    for (auto entry = at; entry < listed_.offsets[row + 1]; ++entry) {
        list.emplace_back(listed_.types.empty() ? 0 : listed_.types[entry],
                          inputs.times[listed_.places[entry]], listed_.places[entry],
                          listed_.columns[entry]);
    }
    std::ranges::sort(list);
    for (const auto& [type, time, place, source] : list) {
        listed_.places[at] = place;
        listed_.columns[at++] = source;
        listed_times_.push_back(time);
        weight_sums_.push_back(weight_sums_.back() +
                               (inputs.has_weights ? inputs.weights[place] : 1));
        loop_counts_.push_back(loop_counts_.back() + int{source == listed_nodes_[row]});
    }
}

void TimedSampler::for_each_range(std::size_t instance, const auto& visit) const {
    const auto row =
        std::ranges::lower_bound(listed_nodes_, nodes_[instance]) - listed_nodes_.begin();
    const Graph by_row{listed_.offsets, listed_.columns, {}, {}, listed_.types};
    const auto times = listed_times_.begin();
    for (auto begin = listed_.offsets[row]; begin < listed_.offsets[row + 1];) {
        const auto end = by_row.end_of_type(NodeId(row), begin);
        visit(begin, std::upper_bound(times + begin, times + end, times_[instance]) - times);
        begin = end;
    }
}

void TimedSampler::count_degrees(std::size_t first_instance) {
    for (auto* counts : {&degrees_, &loops_}) {
        counts->resize(first_instance);
        counts->resize(nodes_.size());
    }
    mean_weights_.resize(nodes_.size());
    for (auto instance = first_instance; instance < nodes_.size(); ++instance) {
        double weight = 0;
        for_each_range(instance, [&](EdgeId begin, EdgeId end) {
            degrees_[instance] += std::int32_t(end - begin);
            loops_[instance] += loop_counts_[end] - loop_counts_[begin];
            weight += weight_sums_[end] - weight_sums_[begin];
        });
        mean_weights_[instance] = float(weight / std::max(degrees_[instance], 1));
    }
}

void TimedSampler::choose(int hop, NewInstances reached, Adjacency& chosen, std::size_t first) {
    list_edges(first);
    count_degrees(first);
    offsets_.resize(graph_.offsets.size());
    Graph existing{offsets_, listed_.columns, {}, {}};
    existing.inputs.has_times = true;
    const auto drawer = make_drawer_(existing);
    drawer->begin_batch({}, step_);

    chosen_inputs_.clear();
    Adjacency drawn;
    const auto destinations = nodes_.size();
    for (auto instance = first; instance < destinations; ++instance) {
        const NodeId node = nodes_[instance];
        const auto time = times_[instance];
        drawn.clear();
        for_each_range(instance, [&](EdgeId begin, EdgeId end) {
            offsets_[node] = begin;
            offsets_[node + 1] = end;
            drawer->choose(std::span(&node, 1), hop, drawn);
        });
        for (const auto at : drawn.places) {
            const NodeId source = listed_.columns[at];
            const bool is_timeless = reached == NewInstances::ByNode && source != node;
            chosen.places.push_back(std::ssize(chosen_inputs_.times));
            chosen.columns.push_back(number_of({source, is_timeless ? no_time : time}));
            if (!listed_.types.empty()) chosen.types.push_back(listed_.types[at]);
            chosen_inputs_.append(listed_inputs_, listed_.places[at]);
        }
        chosen.end_row();
    }

    if (reached == NewInstances::WithDegrees) {
        list_edges(destinations);
        count_degrees(destinations);
    }
    degrees_.resize(nodes_.size());
    loops_.resize(nodes_.size());
    mean_weights_.resize(nodes_.size());
    offsets_.resize(std::max(offsets_.size(), nodes_.size() + 1));
}

Graph TimedSampler::degrees() const {
    Graph instances{std::span(offsets_).first(nodes_.size() + 1), {}, {}, {}};
    instances.whole_degrees = degrees_;
    instances.whole_loops = loops_;
    instances.inputs = inputs();
    instances.inputs.mean_weights = mean_weights_;
    return instances;
}

}  // namespace edgewise
