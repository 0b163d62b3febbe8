#pragma once

#include <span>

#include "core/lab/benchmarks/layer_bench.h"

// The five studies of "Understanding GNN Computational Graph" (Zhang and others, MLSys 2022), under
// the numbers of its figures.
namespace edgewise {

struct Study {
    int figure = 0;
    std::string title;
    bool has_io = false;
    /// The workloads name the datasets that the paper used.
    std::vector<BenchCase> cases;
};

std::span<const Study> study_catalogue();
/// Throws InputError.
const Study& study_of_figure(int figure);

struct StudyOptions {
    /// The paper's counts. BenchLimits::seconds may end a measurement earlier.
    BenchLimits limits{.warmup = 10, .repeats = 100};
    /// The scale of generated stand-in graphs. If unset, the largest that fits in memory.
    std::optional<double> scale;
    /// Empty means all models.
    std::vector<std::string> models;
    std::string device = "cpu";
};

/// The scale of a stand-in on which the unfused variants should fit in half of the memory.
double scale_that_fits(const Workload& published, std::int64_t memory_bytes);

/// Uses the real datasets that the workspace has, if they are large enough, and generates stand-ins
/// for the others.
std::vector<BenchResult> run_study(const Workspace& workspace, const Study& study,
                                   const StudyOptions& options, const Progress& progress);

/// The results that the figure shows: this machine's latest for each case, preceded by those of
/// other systems for the same work. An empty `device` means CPU or GPU. Figure 11 takes the results
/// of every machine and device.
std::vector<BenchResult> results_of_study(std::span<const BenchResult> stored, const Study& study,
                                          const Hardware& this_machine,
                                          const std::string& device = {});

}  // namespace edgewise
