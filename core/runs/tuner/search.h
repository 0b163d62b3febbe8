#pragma once

#include <functional>

#include "core/runs/tuner/gaussian_process.h"
#include "core/runs/tuner/search_space.h"

namespace edgewise {

/// What one trial has shown.
struct TrialOutcome {
    SearchSpace::Point point = 0;
    /// Empty if the trial failed.
    std::optional<double> cost = {};
    /// The cost's relative standard error.
    double error = 0;
    /// The trial's peak memory, or 0 if unknown.
    std::int64_t memory_bytes = 0;
};

struct SearchOptions {
    std::int64_t seed = 0;
    SearchSpace::Point first = 0;
    std::optional<std::int64_t> memory_limit = {};
};

/// Bayesian optimisation of the logarithm of the cost. It depends only on the outcomes, so a
/// resumed search goes on exactly as it would have.
class Search {
public:
    using Point = SearchSpace::Point;

    /// `space` must outlive this.
    Search(const SearchSpace& space, const SearchOptions& options,
           std::vector<TrialOutcome> outcomes);

    /// The next point to try, which may be a repeat of a close contender. Empty if no point is
    /// worth a trial.
    std::optional<Point> next() const;
    /// Of the points that were tried and never failed, the one that is believed cheapest. A single
    /// lucky measurement does not decide that.
    std::optional<Point> best() const;
    /// For each axis, its share of the variation in predicted cost when one axis changes at a time.
    std::map<std::string, double> importance() const;

private:
    void fit_cost();
    void fit_memory();
    bool is_open(Point point) const;
    /// Discounts `worth` by the risk that the point exceeds the memory limit.
    double if_it_fits(Point point, double worth) const;
    double acquisition_value(Point point, double best_cost) const;
    double novelty_of(Point point) const;
    std::optional<Point> highest(const std::function<double(Point)>& score) const;

    const SearchSpace& space_;
    SearchOptions options_;
    std::vector<TrialOutcome> outcomes_;
    std::vector<int> tries_;
    std::vector<bool> has_failed_;
    std::optional<GaussianProcess> cost_;
    std::optional<GaussianProcess> memory_;
};

}  // namespace edgewise
