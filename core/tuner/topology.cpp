#include "core/tuner/topology.h"

#include <hwloc.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/base/error.h"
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

std::vector<CpuSet> cores_within(hwloc_topology_t topology, hwloc_const_bitmap_t permitted) {
    const int depth = hwloc_get_type_or_below_depth(topology, HWLOC_OBJ_CORE);
    std::vector<CpuSet> cores;
    const auto shared = empty_bitmap();
    for (auto* core = hwloc_get_obj_by_depth(topology, depth, 0); core != nullptr;
         core = core->next_cousin) {
        hwloc_bitmap_and(shared.get(), core->cpuset, permitted);
        if (hwloc_bitmap_iszero(shared.get()) == 0) cores.push_back(members_of(shared.get()));
    }
    return cores;
}

/// The tightest `cpu.max` from this process's control group up to the root.
std::optional<double> control_group_quota() {
    std::optional<double> tightest;
    std::filesystem::path group = system_field("/proc/self/cgroup", "0:");
    for (group = group.relative_path();; group = group.parent_path()) {
        const auto limit = system_field("/sys/fs/cgroup" / group / "cpu.max", "");
        const auto parts = split(limit, ' ');
        const auto allowance = parse_real(parts.front());
        const auto period = parse_real(parts.back());
        if (allowance && period)
            tightest = std::min(tightest.value_or(INFINITY), *allowance / *period);
        if (group.empty()) return tightest;
    }
}

}  // namespace

Topology Topology::of_this_process() {
    const auto permitted = empty_bitmap();
    if (hwloc_get_cpubind(this_machine(), permitted.get(), HWLOC_CPUBIND_THREAD) != 0) {
        hwloc_bitmap_fill(permitted.get());
    }
    return {cores_within(this_machine(), permitted.get()), control_group_quota()};
}

Topology Topology::synthetic(const std::string& description) {
    const auto topology = load_topology(description);
    return {cores_within(topology.get(), hwloc_topology_get_topology_cpuset(topology.get())), {}};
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
