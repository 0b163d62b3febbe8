#pragma once

#include "core/base/random.h"
#include "core/runs/tuner/search_space.h"

// Made-up step times on machines that we do not have. The search sees none of these formulas.
namespace edgewise::simulation {

/// Each seed draws its own values, log-uniformly from these ranges.
struct Range {
    double low = 0;
    double high = 0;
};

/// A kind of workload. Times are relative to computing one step on one core.
struct Family {
    std::string name;
    /// Sampling one step on one core.
    Range sampling;
    /// The share of a rank's computing that its threads cannot divide.
    Range serial_share;
    /// The share of computing that waits for memory.
    Range memory_share;
    /// The share of a NUMA node's cores that fill its memory bandwidth.
    Range saturation;
    /// How much slower memory gets for each multiple of that which is asked of it.
    Range contention;
    /// How much slower a rank is whose cores lie in two nodes.
    Range numa_penalty;
    /// Summing gradients, for each rank after the first.
    Range sync;
    /// The deviation of a fixed quirk of each point, which no smooth model can foresee.
    double quirk = 0.01;
    /// The deviation of a measurement. One in twenty is also up to 30% slower.
    double noise = 0.02;
};

std::span<const Family> families();

/// The true cost of each point. It places ranks with the product's own binding plan.
class SimulatedMachine {
public:
    SimulatedMachine(const Topology& topology, const SearchSpace& space);

    std::vector<double> costs(const Family& family, RandomKey key) const;

private:
    struct Layout {
        Config config;
        bool has_rank_across_nodes = false;
        /// Of the busiest NUMA node's cores.
        double busy_share = 0;
    };

    std::vector<Layout> layouts_;
};

double measured(double cost, const Family& family, RandomStream& random);

}  // namespace edgewise::simulation
