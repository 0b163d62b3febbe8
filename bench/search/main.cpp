// Usage: bench-search [SEEDS [FIRST_SEED]]
//
// Runs the tuner's search on simulated machines, and prints a Markdown table. The exit status is 1
// if a row misses a target.

#include <algorithm>
#include <iostream>
#include <numeric>

#include "bench/search/simulated_machine.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/runs/tuner/search.h"

namespace edgewise::simulation {
namespace {

constexpr double near = 1.05;
constexpr double most_near_points = 0.02;
constexpr double share_of_points_tried = 0.05;
constexpr double fewest_near_runs = 0.8;
constexpr std::array<std::int64_t, 3> budgets = {10, 20, 40};
constexpr const char* argo_ranges = "ranks=2-8 sampler_cores=1-4 trainer_cores=1-32";

struct Surface {
    /// Relative to the optimum.
    std::vector<double> costs;
    double near_share = 0;
};

/// A surface on which many points are nearly best is too easy, and is drawn again.
Surface hard_surface(const SimulatedMachine& machine, const Family& family, RandomKey key) {
    for (int attempt = 0;; ++attempt) {
        auto costs = machine.costs(family, key.with(attempt));
        const double optimum = std::ranges::min(costs);
        for (double& cost : costs) cost /= optimum;
        const auto near_points =
            std::ranges::count_if(costs, [](double cost) { return cost <= near; });
        const double share = double(near_points) / double(costs.size());
        if (share <= most_near_points) return {costs, share};
    }
}

/// Both return the true cost of what they would choose.
double run_search(const SearchSpace& space, const SearchOptions& options, std::int64_t trials,
                  const Surface& surface, const Family& family, RandomStream noise) {
    std::vector<TrialOutcome> outcomes;
    while (std::ssize(outcomes) < trials) {
        const auto point = Search(space, options, outcomes).next().value_or(0);
        outcomes.push_back({point, measured(surface.costs[point], family, noise)});
    }
    return surface.costs[Search(space, options, outcomes).best().value_or(0)];
}

double run_random_search(std::int64_t trials, const Surface& surface, const Family& family,
                         RandomStream random) {
    auto costs = surface.costs;
    random.shuffle(std::span(costs));
    std::map<double, double> by_measurement;
    for (const double cost : std::span(costs).first(trials))
        by_measurement[measured(cost, family, random)] = cost;
    return by_measurement.begin()->second;
}

struct Outcome {
    double near_share = 0;
    double after_share_of_points = 0;
    std::array<double, budgets.size()> searched = {};
    std::array<double, budgets.size()> random = {};
};

struct Machine {
    Machine(const std::string& description, const std::string& axes)
        : topology(Topology::synthetic(description)),
          space(parse_axes(axes), topology),
          simulation(topology, space) {}

    /// More than the largest budget would only be easier.
    std::int64_t trials() const {
        return std::min(budgets.back(), std::int64_t(share_of_points_tried * double(space.size())));
    }

    Outcome run(const Family& family, std::int64_t seed) const {
        const auto key = RandomKey(seed, Purpose::Benchmark).with(&family - families().data());
        const auto surface = hard_surface(simulation, family, key.with(0));
        const auto search = [&](std::int64_t budget) {
            Config untuned;
            untuned.sampler = "neighbor";
            return run_search(space, {seed, space.nearest_to(untuned)}, budget, surface, family,
                              RandomStream(key.with(1)));
        };
        Outcome outcome{surface.near_share, search(trials())};
        for (std::size_t at = 0; at < budgets.size(); ++at) {
            outcome.searched.at(at) = search(budgets.at(at));
            outcome.random.at(at) =
                run_random_search(budgets.at(at), surface, family, RandomStream(key.with(2)));
        }
        return outcome;
    }

    Topology topology;
    SearchSpace space;
    SimulatedMachine simulation;
};

/// Returns whether the row meets the targets.
bool print_row(const Machine& machine, const Family& family, std::span<const Outcome> outcomes) {
    const auto percent = [](double share) { return fixed(100 * share, 1) + "%"; };
    const auto mean = [&](const auto& value) {
        return std::transform_reduce(outcomes.begin(), outcomes.end(), 0.0, std::plus(), value) /
               double(outcomes.size());
    };
    const double near_runs =
        mean([](const Outcome& run) { return run.after_share_of_points <= near; });
    bool meets_targets = near_runs >= fewest_near_runs;
    std::vector<std::string> cells{
        to_text(machine.topology.cores.size()),
        grouped(machine.space.size()),
        family.name,
        percent(std::ranges::max(outcomes, {}, &Outcome::near_share).near_share),
        tr("%1 after %2", percent(near_runs), machine.trials()),
        percent(mean([](const Outcome& run) { return run.searched.back() <= near; }))};
    for (std::size_t at = 0; at < budgets.size(); ++at) {
        const double searched = mean([&](const Outcome& run) { return run.searched.at(at) - 1; });
        const double random = mean([&](const Outcome& run) { return run.random.at(at) - 1; });
        meets_targets = meets_targets && searched < random;
        cells.push_back(percent(searched) + " / " + percent(random));
    }
    std::cout << "| " << join(cells, " | ") << (meets_targets ? " |" : " | MISSED") << '\n'
              << std::flush;
    return meets_targets;
}

int run_benchmark(std::int64_t seeds, std::int64_t first_seed) {
    std::cout << "Simulated, over " << seeds
              << " seeds. The last columns are the mean excess over the optimum: "
                 "the tuner's / random search's.\n\n"
                 "| Cores | Points | Family | Points within 5%, at most | Runs within 5% | After "
                 "40 | 10 trials | 20 | 40 |\n"
                 "|--:|--:|---|--:|--:|--:|--:|--:|--:|\n";
    bool all_met = true;
    for (const auto* description : {"pack:2 [numa] core:32 pu:1", "pack:4 [numa] core:28 pu:1"}) {
        const Machine machine(description, argo_ranges);
        for (const auto& family : families()) {
            std::vector<Outcome> outcomes(seeds);
            parallel_for(seeds, 1, [&](std::int64_t seed, std::int64_t /*end*/) {
                outcomes[seed] = machine.run(family, first_seed + seed);
            });
            all_met = print_row(machine, family, outcomes) && all_met;
        }
    }
    return all_met ? 0 : 1;
}

}  // namespace
}  // namespace edgewise::simulation

int main(int argc, char** argv) {
    using namespace edgewise;
    try {
        const auto seeds = parse_integer(argc > 1 ? argv[1] : "100").value_or(0);
        const auto first_seed = parse_integer(argc > 2 ? argv[2] : "0");
        if (seeds < 1 || !first_seed) throw InputError("Usage: bench-search [SEEDS [FIRST_SEED]]");
        return simulation::run_benchmark(seeds, *first_seed);
    } catch (const std::exception& error) {
        std::cerr << describe(error) << '\n';
        return 2;
    }
}
