#include "core/runs/tuner/search_space.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/job/binding.h"

namespace edgewise {
namespace {

constexpr double most_combinations = 1e6;

/// Going from 1 to 2 cores matters as much as going from 16 to 32.
double coordinate(const SearchAxis& axis, const std::string& value) {
    if (const auto number = parse_real(value))
        return std::log(axis.values.front() == "0" ? *number + 1 : std::max(*number, 0.5));
    return double(std::ranges::find(axis.values, value) - axis.values.begin());
}

/// How ranks fall on NUMA nodes. A step is as slow as its slowest rank, so the worst case counts.
struct NodeUse {
    bool has_rank_across_nodes = false;
    /// The most busy cores in any node. They compete for that node's memory bandwidth.
    int most_busy_cores = 0;
};

NodeUse node_use(const Topology& topology, const Config& config) {
    NodeUse use;
    std::map<int, int> busy_cores;
    const auto needed = cores_of_rank(config);
    for (const auto [first, count] : share_cores(topology, config.ranks, needed)) {
        for (auto core = first; core < first + needed; ++core) {
            use.most_busy_cores =
                std::max(use.most_busy_cores, ++busy_cores[topology.node_of(core)]);
            if (topology.node_of(core) != topology.node_of(first)) use.has_rank_across_nodes = true;
        }
    }
    return use;
}

/// Counts up like an odometer. False after the last combination.
bool count_up(std::vector<int>& indices, std::span<const SearchAxis> axes) {
    for (auto axis = indices.size(); axis-- > 0;) {
        if (++indices[axis] < std::ssize(axes[axis].values)) return true;
        indices[axis] = 0;
    }
    return false;
}

}  // namespace

SearchSpace::SearchSpace(std::vector<SearchAxis> axes, Topology topology)
    : axes_(std::move(axes)), topology_(std::move(topology)) {
    double combinations = 1;
    std::vector<const Parameter*> varied;
    for (const auto& axis : axes_) {
        combinations *= double(axis.values.size());
        varied.push_back(&parameter(axis.key));
    }
    if (combinations > most_combinations) {
        throw SettingError("search",
                           tr("The search space has more than %1 combinations.",
                              grouped(std::int64_t(most_combinations))),
                           tr("Narrow --search."));
    }
    Config config;
    std::vector<int> indices(axes_.size());
    do {
        for (std::size_t axis = 0; axis < axes_.size(); ++axis)
            varied[axis]->set(config, axes_[axis].values.at(indices[axis]));
        add_if_feasible(indices, config);
    } while (count_up(indices, axes_));
    if (points_.empty()) refuse();
    scale_features();
}

void SearchSpace::add_if_feasible(const std::vector<int>& indices, const Config& config) {
    if (config.prefetch == 0 && config.sampler_cores > 0) return;
    // Without pinned features, all sizes of the GPU's cache are the same point.
    const auto cache = std::ranges::find(axes_, "gpu_cache", &SearchAxis::key);
    if (cache != axes_.end() && indices[cache - axes_.begin()] > 0 && !may_pin_features(config))
        return;
    Entry entry{indices, {}};
    for (std::size_t axis = 0; axis < axes_.size(); ++axis)
        entry.features.push_back(coordinate(axes_[axis], axes_[axis].values[indices[axis]]));
    if (!topology_.cores.empty()) {
        entry.load = double(config.ranks * cores_of_rank(config)) / topology_.usable_cores();
        if (entry.load > 1) return;
        const auto in_all = [&](std::int64_t each) {
            return std::log(double(config.ranks * std::max<std::int64_t>(each, 0)) + 1);
        };
        const auto [across_nodes, most_busy_cores] = node_use(topology_, config);
        const double samplers_for_trainer = std::max(double(config.sampler_cores), 0.5) /
                                            std::max(double(config.trainer_cores), 1.0);
        entry.features.insert(
            entry.features.end(),
            {in_all(config.trainer_cores), in_all(config.sampler_cores), double(most_busy_cores),
             across_nodes ? 1.0 : 0.0, std::log(most_busy_cores), std::log(samplers_for_trainer)});
    }
    points_.push_back(std::move(entry));
}

void SearchSpace::scale_features() {
    for (std::size_t feature = 0; feature < points_.front().features.size(); ++feature) {
        const auto [low, high] =
            std::ranges::minmax(points_ | std::views::transform([&](const Entry& entry) {
                                    return entry.features[feature];
                                }));
        for (auto& entry : points_)
            entry.features[feature] =
                high > low ? (entry.features[feature] - low) / (high - low) : 0;
    }
}

void SearchSpace::refuse() const {
    Config least;
    for (const auto& axis : axes_) parameter(axis.key).set(least, axis.values.front());
    if (topology_.cores.empty() || least.ranks * cores_of_rank(least) <= topology_.usable_cores()) {
        throw SettingError("search",
                           tr("Nothing in the search space can run: with prefetch 0, sampler "
                              "cores would stay idle."),
                           tr("Allow a prefetch above 0, or 0 sampler cores."));
    }
    throw SettingError(
        "search",
        tr("Nothing in the search space fits: even %1 × (%2 sampler + %3 trainer) cores are more "
           "than the %4 that are permitted.",
           least.ranks, std::max<std::int64_t>(least.sampler_cores, 0),
           std::max<std::int64_t>(least.trainer_cores, 1), topology_.usable_cores()),
        tr("Allow fewer ranks or cores."));
}

Settings SearchSpace::choice_at(Point point) const {
    Settings choice;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis)
        choice[axes_[axis].key] = axes_[axis].values[indices_of(point)[axis]];
    return choice;
}

std::optional<SearchSpace::Point> SearchSpace::find(const Settings& choice) const {
    std::vector<int> indices;
    for (const auto& [key, values] : axes_) {
        if (!choice.contains(key)) return std::nullopt;
        indices.push_back(int(std::ranges::find(values, choice.at(key)) - values.begin()));
    }
    const auto found = std::ranges::lower_bound(points_, indices, {}, &Entry::indices);
    if (found == points_.end() || found->indices != indices) return std::nullopt;
    return found - points_.begin();
}

double SearchSpace::memory_score(Point point) const {
    double score = 0;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        const auto entry = std::ranges::find(axis_catalogue(), axes_[axis].key, &AxisEntry::key);
        score += (entry->grows_leaner ? -1 : 1) * coordinates_of(point)[axis];
    }
    return score;
}

SearchSpace::Point SearchSpace::nearest_to(const Config& config) const {
    auto untuned = config;
    if (!topology_.cores.empty()) {
        const auto counts = divide_cores(topology_.usable_cores() / config.ranks, config);
        untuned.sampler_cores = counts.samplers;
        untuned.trainer_cores = counts.trainers;
    }
    std::vector<double> wanted(axes_.size());
    std::ranges::transform(axes_, wanted.begin(), [&](const SearchAxis& axis) {
        return coordinate(axis, parameter(axis.key).text(untuned));
    });
    const auto distance = [&](const Entry& entry) {
        double sum = 0;
        for (std::size_t at = 0; at < axes_.size(); ++at)
            sum +=
                std::abs(coordinate(axes_[at], axes_[at].values[entry.indices[at]]) - wanted[at]);
        return sum;
    };
    return std::ranges::min_element(points_, {}, distance) - points_.begin();
}

}  // namespace edgewise
