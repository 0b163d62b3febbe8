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
    /// Their datasets are the published ones' names.
    std::vector<BenchCase> cases;
};

std::span<const Study> study_catalogue();
/// Throws InputError.
const Study& study_of_figure(int figure);

struct StudyOptions {
    /// As published, but see BenchLimits::seconds.
    BenchLimits limits{.warmup = 10, .repeats = 100};
    /// The size of generated stand-ins. With none, the largest that suits the memory.
    std::optional<double> scale;
    /// Empty for all.
    std::vector<std::string> models;
    std::string device = "cpu";
};

/// The scale of a stand-in on which the unfused variants should fit in half of the memory.
double scale_that_fits(const Workload& published, std::int64_t memory_bytes);

/// Uses the real datasets that the workspace has, if they are large enough, and generates stand-ins
/// for the others.
std::vector<BenchResult> run_study(const Workspace& workspace, const Study& study,
                                   const StudyOptions& options, const Progress& progress);

/// What the figure shows: this machine's latest result for each of its cases, after any peers' for
/// the same work. An empty `device` means either. Figure 11 takes those of every machine, on its
/// CPU and its GPU.
std::vector<BenchResult> results_of_study(std::span<const BenchResult> stored, const Study& study,
                                          const Hardware& this_machine,
                                          const std::string& device = {});

}  // namespace edgewise
