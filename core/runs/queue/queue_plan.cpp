#include "core/runs/queue/queue_plan.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/experiment/settings/placement_rules.h"
#include "core/job/binding.h"
#include "core/machine/memory.h"
#include "core/runs/launch/launchable.h"

namespace edgewise {
namespace {

/// What active runs hold, and what is left for the next.
class Occupancy {
public:
    Occupancy(const QueueMachine& machine, std::int64_t side_by_side)
        : machine_(machine), side_by_side_(side_by_side) {}

    void take(const RunRecord& run, const Allotment& held) {
        cpus_.insert(held.cpus.begin(), held.cpus.end());
        gpus_.insert(held.gpus.begin(), held.gpus.end());
        memory_bytes_ += std::max(run.expected_memory_bytes, run.peak_memory_bytes);
    }

    /// A run started outside the queue takes cores and GPUs from the first one upwards.
    Allotment held_by(const RunRecord& run) const {
        if (!run.allotment.cpus.empty()) return run.allotment;
        Allotment held{parse_number_list(run.config.cpus).value_or(machine_.topology.cpus()),
                       std::vector<int>(gpus_wanted(run))};
        std::iota(held.gpus.begin(), held.gpus.end(), 0);
        return held;
    }

    QueueDecision decide(const RunRecord& run) const {
        const auto wait = [&](const std::string& reason) {
            return QueueDecision{run.id, {}, reason};
        };
        Allotment allotment;
        const auto gpus = gpus_wanted(run);
        for (int gpu = 0; gpu < machine_.gpus && std::ssize(allotment.gpus) < gpus; ++gpu) {
            if (!gpus_.contains(gpu)) allotment.gpus.push_back(gpu);
        }
        if (std::ssize(allotment.gpus) < gpus)
            return wait(tr("Needs GPUs: %1 wanted, %2 free.", gpus, allotment.gpus.size()));

        if (const auto named = parse_number_list(run.config.cpus)) {
            // The SMT siblings of these CPUs count as taken too.
            std::set<int> cpus(named->begin(), named->end());
            for (const auto& core : machine_.topology.cores) {
                if (std::ranges::find_first_of(core, *named) != core.end())
                    cpus.insert(core.begin(), core.end());
            }
            allotment.cpus.assign(cpus.begin(), cpus.end());
            if (!is_free(allotment.cpus)) return wait(tr("Needs CPUs %1.", run.config.cpus));
        } else {
            const auto cores = cores_wanted(run);
            const auto free = free_cores();
            if (std::ssize(free) < cores)
                return wait(tr("Needs cores: %1 wanted, %2 free.", cores, free.size()));
            allotment.cpus = choose_cpus(free, cores);
        }
        // A run may always start on an idle machine, whatever its memory estimate.
        if (!cpus_.empty() && memory_bytes_ + run.expected_memory_bytes > machine_.memory_bytes)
            return wait(tr("Needs about %1 of memory.", readable_bytes(run.expected_memory_bytes)));
        return {run.id, allotment};
    }

private:
    static bool needs_whole_machine(const RunRecord& run) {
        return run.is_search || run.config.trials > 0 || !run.config.hosts.empty();
    }

    std::int64_t gpus_wanted(const RunRecord& run) const {
        const auto& config = run.config;
        if (needs_whole_machine(run))
            return may_use_gpu(config) || config.trials > 0 ? machine_.gpus : 0;
        return may_use_gpu(config) && config.ranks <= machine_.gpus ? config.ranks : 0;
    }

    std::int64_t cores_wanted(const RunRecord& run) const {
        const auto& config = run.config;
        const std::int64_t usable = machine_.topology.usable_cores();
        if (needs_whole_machine(run)) return usable;
        const auto least = config.ranks * cores_of_rank(config);
        const auto gpus = gpus_wanted(run);
        const auto share = usable / std::max(side_by_side_, gpus > 0 ? machine_.gpus / gpus : 1);
        return std::min(usable, config.trainer_cores == automatic ? std::max(least, share) : least);
    }

    bool is_free(const CpuSet& cpus) const {
        return std::ranges::none_of(cpus, [&](int cpu) { return cpus_.contains(cpu); });
    }

    std::vector<int> free_cores() const {
        std::vector<int> cores;
        for (int core = 0; core < machine_.topology.usable_cores(); ++core) {
            if (is_free(machine_.topology.cores[core])) cores.push_back(core);
        }
        return cores;
    }

    /// Prefers the fullest NUMA node that has enough free cores.
    CpuSet choose_cpus(std::vector<int> free, std::int64_t wanted) const {
        const auto& topology = machine_.topology;
        if (wanted == topology.usable_cores()) return topology.cpus();
        std::map<int, std::vector<int>> by_node;
        for (const int core : free) by_node[topology.node_of(core)].push_back(core);
        for (const auto& [node, cores] : by_node) {
            if (std::ssize(cores) >= wanted && cores.size() < free.size()) free = cores;
        }
        CpuSet cpus;
        for (const int core : std::span(free).first(wanted))
            std::ranges::copy(topology.cores[core], std::back_inserter(cpus));
        std::ranges::sort(cpus);
        return cpus;
    }

    const QueueMachine& machine_;
    std::int64_t side_by_side_;
    std::set<int> cpus_;
    std::set<int> gpus_;
    std::int64_t memory_bytes_ = 0;
};

}  // namespace

QueueMachine QueueMachine::detect() {
    return {Topology::of_this_process(), std::ssize(survey_gpus().gpus), total_memory_bytes()};
}

std::vector<QueueDecision> plan_queue(std::span<const RunRecord> runs, const QueueStatus& status,
                                      const QueueMachine& machine) {
    Occupancy occupancy(machine, status.side_by_side);
    std::vector<const RunRecord*> waiting;
    for (const auto& run : runs) {
        if (run.is_waiting) waiting.push_back(&run);
        if (run.is_active() && !run.is_waiting) occupancy.take(run, occupancy.held_by(run));
    }
    std::ranges::sort(waiting, {}, &RunRecord::queue_place);
    std::string hold;
    if (!status.is_served) hold = tr("The queue has not been started.");
    if (status.is_paused) hold = tr("The queue is paused.");

    std::vector<QueueDecision> decisions;
    for (const auto* run : waiting) {
        const auto& decision = decisions.emplace_back(
            hold.empty() ? occupancy.decide(*run) : QueueDecision{run->id, {}, hold});
        if (decision.allotment) {
            occupancy.take(*run, *decision.allotment);
        } else if (hold.empty()) {
            hold = tr("Waits behind %1.", run->name);
        }
    }
    return decisions;
}

std::string allotment_text(const Allotment& allotment) {
    if (allotment.cpus.empty()) return {};
    const auto cpus = "CPU " + number_list_text(allotment.cpus);
    return allotment.gpus.empty() ? cpus : "GPU " + number_list_text(allotment.gpus) + ", " + cpus;
}

}  // namespace edgewise
