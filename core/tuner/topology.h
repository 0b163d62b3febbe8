#pragma once

#include <optional>
#include <string>
#include <vector>

namespace edgewise {

/// The operating system's numbers of some logical processors.
using CpuSet = std::vector<int>;

struct Topology {
    /// The permitted physical cores, each with its SMT siblings, with near cores side by side.
    std::vector<CpuSet> cores;
    /// How many cores' worth of time a container allows, if it sets a limit.
    std::optional<double> quota;

    static Topology of_this_process();
    /// From hwloc's notation, such as "pack:2 core:4 pu:2".
    static Topology synthetic(const std::string& description);

    /// The cores that can really be kept busy.
    int usable_cores() const;
};

/// Threads that this one starts afterwards inherit the binding. An empty set changes nothing.
void bind_this_thread(const CpuSet& cpus);

CpuSet binding_of_this_thread();

}  // namespace edgewise
