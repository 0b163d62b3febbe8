#pragma once

#include "core/lab/benchmarks/bench_job.h"
#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// A workload, and the variants to run on it.
struct BenchCase {
    Workload workload;
    std::vector<std::string> variants;
};

/// The results of one command.
struct BenchGroup {
    std::vector<BenchCase> cases;
    BenchLimits limits;
    int figure = 0;
    std::string sweep = {};
    /// Each variant on a GPU runs once with each of these mappings.
    std::vector<std::string> mappings = {"vertex"};
};

/// Runs each variant of each case in turn, and stores each result as it comes. The workloads must
/// have been checked.
std::vector<BenchResult> run_group(const Workspace& workspace, const BenchGroup& group,
                                   const Progress& progress);

/// What `bench layer` and the Kernels page ask for.
struct LayerBench {
    /// `workload.dataset` is a name or a path.
    Workload workload;
    /// Empty means all variants.
    std::vector<std::string> variants;
    BenchLimits limits;
    /// "width", "degree" or empty. With no values, the usual ones are swept.
    std::string sweep;
    std::vector<std::int64_t> values;
};

/// Throws InputError.
BenchGroup plan_layer_bench(const LayerBench& bench, const DatasetInfo& dataset);

std::vector<BenchResult> run_layer_bench(const Workspace& workspace, const LayerBench& bench,
                                         const Progress& progress);

/// The words of the `edgewise bench layer` command that does the same.
std::vector<std::string> layer_bench_command(const LayerBench& bench);

}  // namespace edgewise
