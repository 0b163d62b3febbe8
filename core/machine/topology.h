#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

namespace edgewise {

/// The operating system's numbers of some logical processors.
using CpuSet = std::vector<int>;

struct Topology {
    /// The physical cores that may be used, each as its SMT siblings. Nearby cores are adjacent.
    std::vector<CpuSet> cores;
    /// How many cores' worth of time a container allows, if it sets a limit.
    std::optional<double> quota;
    /// Each core's NUMA node. Empty if all cores are on one node.
    std::vector<int> nodes = {};

    static Topology of_this_process();
    /// From hwloc's notation, such as "pack:2 core:4 pu:2".
    static Topology synthetic(const std::string& description);

    /// The number of cores, capped by `quota`.
    int usable_cores() const;
    /// In ascending order.
    CpuSet cpus() const;
    Topology restricted_to(const CpuSet& kept) const;
    int node_of(std::size_t core) const { return nodes.empty() ? 0 : nodes[core]; }
    bool operator==(const Topology&) const = default;
};

void to_json(nlohmann::json& json, const Topology& object);
void from_json(const nlohmann::json& json, Topology& object);

/// The tightest CPU quota from this process's control group up to the root, in either version of
/// control groups. /proc and /sys are looked for under `root`.
std::optional<double> control_group_quota(const std::filesystem::path& root = "/");

/// Threads that this thread starts afterwards inherit the binding. An empty set changes nothing.
void bind_this_thread(const CpuSet& cpus);

CpuSet binding_of_this_thread();

}  // namespace edgewise
