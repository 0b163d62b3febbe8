#include "core/runs/tuner/search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/base/random.h"

namespace edgewise {
namespace {

constexpr int most_tries_of_point = 3;
/// Costs are logarithms, so these are relative: costs differ by a factor of about two, and repeat
/// to about 3%. Now and then another program slows a trial.
constexpr GaussianProcess::Priors cost_priors{1, 0.03, 0.02, 0.05, 0.15};
/// Memory differs severalfold, since it grows with the number of ranks.
constexpr GaussianProcess::Priors memory_priors{1.5, 0.03};
/// A failed trial loses its steps, so a point with a smaller chance to fit is a last resort.
constexpr double least_chance_to_fit = 0.5;
/// The cause of a crash is unknown, so it counts only as weak evidence of a poor region.
constexpr double error_of_crash = 0.5;

/// The summed squares of the costs about their mean, among points that differ only in this axis.
double variation_along(std::size_t axis, const SearchSpace& space, std::span<const double> costs) {
    std::map<std::vector<int>, std::vector<double>> lines;
    for (SearchSpace::Point point = 0; point < space.size(); ++point) {
        auto others = space.indices_of(point);
        others[axis] = 0;
        lines[others].push_back(costs[point]);
    }
    double squares = 0;
    for (const auto& [others, line] : lines) {
        const double mean = std::reduce(line.begin(), line.end()) / double(line.size());
        for (const double cost : line) squares += (cost - mean) * (cost - mean);
    }
    return squares;
}

}  // namespace

Search::Search(const SearchSpace& space, const SearchOptions& options,
               std::vector<TrialOutcome> outcomes)
    : space_(space),
      options_(options),
      outcomes_(std::move(outcomes)),
      tries_(space.size()),
      has_failed_(space.size()) {
    for (const auto& outcome : outcomes_) {
        ++tries_[outcome.point];
        if (!outcome.cost) has_failed_[outcome.point] = true;
    }
    fit_cost();
    fit_memory();
}

void Search::fit_cost() {
    double worst = 0;
    for (const auto& outcome : outcomes_) worst = std::max(worst, outcome.cost.value_or(0));
    if (worst == 0) return;
    std::vector<GaussianProcess::Observation> observations;
    for (const auto& [point, cost, error, memory_bytes] : outcomes_) {
        if (!cost && options_.memory_limit && memory_bytes > *options_.memory_limit) continue;
        observations.push_back({space_.features_of(point), std::log(cost.value_or(worst)),
                                cost ? error : error_of_crash});
    }
    cost_.emplace(observations, cost_priors);
}

void Search::fit_memory() {
    if (!options_.memory_limit) return;
    std::vector<GaussianProcess::Observation> observations;
    for (const auto& [point, cost, error, memory_bytes] : outcomes_) {
        if (cost && memory_bytes > 0 && memory_bytes <= *options_.memory_limit)
            observations.push_back({space_.coordinates_of(point), std::log(double(memory_bytes))});
    }
    if (observations.empty()) return;
    // A trial is killed when it exceeds the limit, so its memory is only a lower bound.
    const GaussianProcess of_survivors(observations, memory_priors);
    for (const auto& [point, cost, error, memory_bytes] : outcomes_) {
        if (memory_bytes <= *options_.memory_limit) continue;
        const auto coordinates = space_.coordinates_of(point);
        const auto [mean, deviation] =
            given_above(of_survivors.at(coordinates), std::log(double(memory_bytes)));
        observations.push_back({coordinates, mean, deviation});
    }
    memory_.emplace(observations, memory_priors);
}

bool Search::is_open(Point point) const {
    return !has_failed_[point] && tries_[point] < most_tries_of_point;
}

double Search::if_it_fits(Point point, double worth) const {
    if (!memory_ || !options_.memory_limit || tries_[point] > 0) return worth;
    const auto [mean, deviation] = memory_->at(space_.coordinates_of(point));
    const double chance = normal_cdf((std::log(double(*options_.memory_limit)) - mean) / deviation);
    return chance < least_chance_to_fit ? chance - 1 : chance * worth;
}

/// Huang and others' augmented expected improvement, which discounts what noise would hide.
double Search::acquisition_value(Point point, double best_cost) const {
    if (!cost_) return 0;
    const auto belief = cost_->at(space_.features_of(point));
    const double noise = cost_->noise();
    return expected_improvement(belief, best_cost) *
           (1 - noise / std::hypot(belief.deviation, noise));
}

/// The second trial lies far from the first, but puts much of the machine to work.
double Search::novelty_of(Point point) const {
    const auto& own = space_.features_of(point);
    const double distance = std::transform_reduce(
        own.begin(), own.end(), space_.features_of(outcomes_[0].point).begin(), 0.0, std::plus(),
        [](double a, double b) { return std::abs(a - b); });
    RandomStream random(RandomKey(options_.seed, Purpose::Search).with(1).with(point));
    return distance * space_.load_of(point) * (1 + random.uniform());
}

std::optional<Search::Point> Search::highest(const std::function<double(Point)>& score) const {
    std::optional<Point> found;
    double top = -std::numeric_limits<double>::infinity();
    for (Point point = 0; point < space_.size(); ++point) {
        if (!is_open(point)) continue;
        if (const double value = score(point); value > top) {
            top = value;
            found = point;
        }
    }
    return found;
}

std::optional<Search::Point> Search::next() const {
    if (outcomes_.empty()) return options_.first;
    const auto incumbent = best();
    if (!incumbent || !cost_)
        return highest([&](Point point) { return -space_.memory_score(point); });
    if (space_.size() == 1) return std::nullopt;
    if (outcomes_.size() == 1)
        return highest([&](Point point) { return if_it_fits(point, novelty_of(point)); });
    const double best_cost = cost_->at(space_.features_of(*incumbent)).mean;
    return highest(
        [&](Point point) { return if_it_fits(point, acquisition_value(point, best_cost)); });
}

std::optional<Search::Point> Search::best() const {
    std::optional<Point> found;
    double lowest = std::numeric_limits<double>::infinity();
    for (const auto& outcome : outcomes_) {
        if (has_failed_[outcome.point] || !cost_) continue;
        if (const double cost = cost_->at(space_.features_of(outcome.point)).mean; cost < lowest) {
            lowest = cost;
            found = outcome.point;
        }
    }
    return found;
}

std::map<std::string, double> Search::importance() const {
    std::vector<double> costs(space_.size());
    for (Point point = 0; point < space_.size() && cost_; ++point)
        costs[point] = cost_->at(space_.features_of(point)).mean;
    std::map<std::string, double> shares;
    double total = 0;
    for (std::size_t axis = 0; axis < space_.axes().size(); ++axis)
        total += shares[space_.axes()[axis].key] = variation_along(axis, space_, costs);
    for (auto& [key, share] : shares) share = total > 1e-12 ? share / total : 0;
    return shares;
}

}  // namespace edgewise
