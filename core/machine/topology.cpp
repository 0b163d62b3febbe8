#include "core/machine/topology.h"

#include <hwloc.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <memory>

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/system.h"

namespace edgewise {
namespace {

using HwlocTopology = std::unique_ptr<hwloc_topology, decltype(&hwloc_topology_destroy)>;
using Bitmap = std::unique_ptr<hwloc_bitmap_s, decltype(&hwloc_bitmap_free)>;

Bitmap empty_bitmap() {
    return {hwloc_bitmap_alloc(), hwloc_bitmap_free};
}

HwlocTopology load_topology(const std::string& synthetic = {}) {
    hwloc_topology_t handle = nullptr;
    if (hwloc_topology_init(&handle) != 0) throw std::bad_alloc();
    HwlocTopology topology(handle, hwloc_topology_destroy);
    if ((!synthetic.empty() && hwloc_topology_set_synthetic(handle, synthetic.c_str()) != 0) ||
        hwloc_topology_load(handle) != 0) {
        throw Error(tr("Cannot read the processor topology: %1.", system_reason()));
    }
    return topology;
}

hwloc_topology_t this_machine() {
    static const HwlocTopology topology = load_topology();
    return topology.get();
}

CpuSet members_of(hwloc_const_bitmap_t bitmap) {
    CpuSet cpus;
    for (int cpu = hwloc_bitmap_first(bitmap); cpu >= 0; cpu = hwloc_bitmap_next(bitmap, cpu)) {
        cpus.push_back(cpu);
    }
    return cpus;
}

int numa_node_of(hwloc_obj_t core) {
    return std::max(hwloc_bitmap_first(core->nodeset), 0);
}

Topology cores_within(hwloc_topology_t topology, hwloc_const_bitmap_t permitted) {
    const int depth = hwloc_get_type_or_below_depth(topology, HWLOC_OBJ_CORE);
    Topology found;
    const auto shared = empty_bitmap();
    for (auto* core = hwloc_get_obj_by_depth(topology, depth, 0); core != nullptr;
         core = core->next_cousin) {
        hwloc_bitmap_and(shared.get(), core->cpuset, permitted);
        if (hwloc_bitmap_iszero(shared.get()) != 0) continue;
        found.cores.push_back(members_of(shared.get()));
        found.nodes.push_back(numa_node_of(core));
    }
    return found;
}

std::optional<double> quota_in(const std::filesystem::path& group) {
    auto limit = system_field(group / "cpu.max", "");
    if (limit.empty()) {
        limit = system_field(group / "cpu.cfs_quota_us", "") + " " +
                system_field(group / "cpu.cfs_period_us", "");
    }
    const auto parts = split(limit, ' ');
    const auto allowance = parse_real(parts.front()).value_or(0);
    const auto period = parse_real(parts.back()).value_or(0);
    return allowance > 0 && period > 0 ? std::optional(allowance / period) : std::nullopt;
}

}  // namespace

std::optional<double> control_group_quota(const std::filesystem::path& root) {
    std::optional<double> tightest;
    std::ifstream memberships(root / "proc/self/cgroup");
    // Such as "0::/user.slice" in version 2, and "4:cpu,cpuacct:/docker/1f" in version 1.
    for (std::string line; std::getline(memberships, line);) {
        const auto fields = split(line, ':');
        if (fields.size() < 3) continue;
        if (!fields[1].empty() && std::ranges::count(split(fields[1], ','), "cpu") == 0) continue;
        const std::filesystem::path own = line.substr(fields[0].size() + fields[1].size() + 2);
        for (auto group = own.relative_path();; group = group.parent_path()) {
            if (const auto quota = quota_in(root / "sys/fs/cgroup" / fields[1] / group))
                tightest = std::min(tightest.value_or(INFINITY), *quota);
            if (group.empty()) break;
        }
    }
    return tightest;
}

EDGEWISE_JSON_MEMBERS(Topology, cores, quota, nodes)

Topology Topology::of_this_process() {
    const auto permitted = empty_bitmap();
    if (hwloc_get_cpubind(this_machine(), permitted.get(), HWLOC_CPUBIND_THREAD) != 0) {
        hwloc_bitmap_fill(permitted.get());
    }
    auto topology = cores_within(this_machine(), permitted.get());
    topology.quota = control_group_quota();
    return topology;
}

Topology Topology::synthetic(const std::string& description) {
    const auto topology = load_topology(description);
    return cores_within(topology.get(), hwloc_topology_get_topology_cpuset(topology.get()));
}

CpuSet Topology::cpus() const {
    CpuSet all;
    for (const auto& core : cores) all.insert(all.end(), core.begin(), core.end());
    std::ranges::sort(all);
    return all;
}

Topology Topology::restricted_to(const CpuSet& kept) const {
    Topology rest{{}, quota};
    for (std::size_t index = 0; index < cores.size(); ++index) {
        auto core = cores[index];
        std::erase_if(core, [&](int cpu) { return std::ranges::count(kept, cpu) == 0; });
        if (core.empty()) continue;
        rest.cores.push_back(core);
        rest.nodes.push_back(node_of(index));
    }
    return rest;
}

int Topology::usable_cores() const {
    const auto permitted = static_cast<int>(cores.size());
    return quota ? std::clamp(static_cast<int>(std::lround(*quota)), 1, permitted) : permitted;
}

void bind_this_thread(const CpuSet& cpus) {
    if (cpus.empty()) return;
    const auto bitmap = empty_bitmap();
    for (const int cpu : cpus) hwloc_bitmap_set(bitmap.get(), static_cast<unsigned>(cpu));
    if (hwloc_set_cpubind(this_machine(), bitmap.get(), HWLOC_CPUBIND_THREAD) != 0) {
        throw Error(tr("Cannot bind to CPUs %1: %2.", join(cpus), system_reason()));
    }
}

CpuSet binding_of_this_thread() {
    const auto bitmap = empty_bitmap();
    hwloc_get_cpubind(this_machine(), bitmap.get(), HWLOC_CPUBIND_THREAD);
    return members_of(bitmap.get());
}

}  // namespace edgewise
