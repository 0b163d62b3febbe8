#include "core/lab/benchmarks/studies.h"

#include <algorithm>
#include <cmath>

#include "core/lab/benchmarks/comparison.h"
#include "core/lab/benchmarks/workload.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

using Names = std::vector<std::string>;
constexpr const char* modelnet = "modelnet40";

Workload gat_training(const std::string& dataset, std::int64_t heads, std::int64_t head_width) {
    return {.model = "gat",
            .dataset = dataset,
            .scope = "training",
            .width = heads * head_width,
            .heads = heads};
}

Workload edge_conv_training(std::int64_t knn, std::int64_t batch) {
    return {
        .model = "edgeconv", .dataset = modelnet, .scope = "training", .batch = batch, .knn = knn};
}

Workload monet_training(const std::string& dataset, std::int64_t kernels, std::int64_t dimensions) {
    return {.model = "monet",
            .dataset = dataset,
            .scope = "training",
            .width = 16,
            .kernels = kernels,
            .pseudo_dims = dimensions};
}

Workload gat_forward(const std::string& dataset) {
    return {.model = "gat", .dataset = dataset, .direction = "forward", .width = 256};
}

Workload edge_conv_forward() {
    return {.model = "edgeconv",
            .dataset = modelnet,
            .direction = "forward",
            .inputs = 3,
            .batch = 64,
            .knn = 40};
}

Workload monet_forward() {
    return {.model = "monet",
            .dataset = "reddit",
            .direction = "forward",
            .inputs = 16,
            .width = 16,
            .kernels = 2,
            .pseudo_dims = 1};
}

/// Compares each layer as DGL computes it with the fully optimised variant.
std::vector<BenchCase> end_to_end_cases() {
    std::vector<BenchCase> cases;
    for (const char* dataset : {"cora", "citeseer", "pubmed", "reddit"})
        cases.push_back({gat_training(dataset, 1, 128), {"reorganized", "recompute"}});
    for (const std::int64_t knn : {20, 40}) {
        for (const std::int64_t batch : {32, 64})
            cases.push_back({edge_conv_training(knn, batch), {"naive", "fused"}});
    }
    for (const auto& workload : {monet_training("cora", 3, 2), monet_training("citeseer", 3, 3),
                                 monet_training("pubmed", 3, 3), monet_training("reddit", 2, 1)}) {
        cases.push_back({workload, {"naive", "recompute"}});
    }
    return cases;
}

std::optional<DatasetInfo> real_dataset(const DatasetStore& store, const std::string& name) {
    for (const auto& dataset : store.list().datasets) {
        if (lowercase(dataset.name) == name && !dataset.source.path.empty()) return dataset;
    }
    return std::nullopt;
}

/// The workload on the real dataset or a stand-in.
Workload placed_workload(const DatasetStore& store, Workload workload, const StudyOptions& options,
                         const Progress& progress) {
    const bool on_clouds = workload.dataset == modelnet;
    const auto suits = [&](const DatasetInfo& dataset) {
        if (!on_clouds) return !dataset.is_point_cloud();
        return dataset.points >= workload.points && !dataset.splits.empty() &&
               dataset.splits[0].train >= workload.batch;
    };
    if (const auto real = real_dataset(store, workload.dataset); real && suits(*real))
        return checked_workload(workload, *real);

    const auto memory =
        options.limits.memory_bytes > 0 ? options.limits.memory_bytes : total_memory_bytes();
    const double scale = options.scale.value_or(scale_that_fits(workload, memory));
    if (on_clouds) {
        const auto points = std::llround(double(workload.points) * std::min(scale, 1.0));
        workload.points = std::max<std::int64_t>(points, workload.knn);
        return checked_workload(workload, store.generate(ShapeSet(), 0, {}, progress));
    }
    auto shape = graph_shape(workload.dataset, scale);
    shape.nodes = std::max<std::int64_t>(shape.nodes, 100);
    const auto name = "generated-" + shape.name + (scale == 1 ? "" : "-" + to_text(scale));
    return checked_workload(workload, store.generate(shape, 0, name, progress));
}

/// Whether the workload is this case, on its real dataset or on a stand-in of any size.
bool is_case(const Workload& workload, const Workload& published) {
    auto plain = workload;
    plain.dataset = published.dataset;
    plain.points = published.points;
    plain.device = published.device;
    if (published.dataset == modelnet) return plain == published;
    plain.batch = published.batch;
    const auto name = lowercase(workload.dataset);
    return plain == published &&
           (name == published.dataset || name.starts_with("generated-" + published.dataset));
}

/// The newest result of each variant or peer on each device, for one case.
std::vector<BenchResult> latest_of_case(std::span<const BenchResult> stored, const Study& study,
                                        const BenchCase& work) {
    std::vector<BenchResult> latest;
    for (const auto& result : stored) {
        const bool wanted =
            result.variant.empty() || std::ranges::count(work.variants, result.variant) > 0;
        // The other studies' results serve figure 11 too, so that any export can be compared.
        const bool belongs =
            result.variant.empty() || result.figure == study.figure || study.figure == 11;
        if (!wanted || !belongs || !is_case(result.workload, work.workload)) continue;
        const auto earlier = std::ranges::find_if(latest, [&](const BenchResult& other) {
            return other.name() == result.name() &&
                   other.workload.device == result.workload.device &&
                   is_same_device(other.hardware, result.hardware);
        });
        if (earlier == latest.end()) {
            latest.push_back(result);
        } else if (earlier->created <= result.created) {
            *earlier = result;
        }
    }
    return latest;
}

}  // namespace

std::span<const Study> study_catalogue() {
    static const std::vector<Study> studies = {
        {7, tr("End to end: a training step, unfused and optimised"), true, end_to_end_cases()},
        {8,
         tr("Reorganisation: one layer's forward pass"),
         true,
         {{gat_forward("pubmed"), Names{"naive", "reorganized"}},
          {edge_conv_forward(), Names{"naive", "reorganized"}}}},
        {9,
         tr("Fusion: one layer's forward pass"),
         true,
         {{gat_forward("reddit"), Names{"reorganized", "fused"}},
          {edge_conv_forward(), Names{"reorganized", "fused"}},
          {monet_forward(), Names{"naive", "fused"}}}},
        {10,
         tr("Recomputation: a training step"),
         false,
         {{gat_training("reddit", 4, 64), Names{"reorganized", "fused", "recompute"}},
          {monet_training("reddit", 2, 1), Names{"naive", "fused", "recompute"}}}},
        {11,
         tr("One device against another: a training step"),
         false,
         {{gat_training("reddit", 4, 64), Names{"recompute"}},
          {edge_conv_training(40, 64), Names{"fused"}},
          {monet_training("reddit", 2, 1), Names{"recompute"}}}},
    };
    return studies;
}

const Study& study_of_figure(int figure) {
    const auto found = std::ranges::find(study_catalogue(), figure, &Study::figure);
    if (found == study_catalogue().end())
        throw InputError(tr("There is no figure %1.", figure), tr("Choose one from 7 to 11."));
    return *found;
}

double scale_that_fits(const Workload& published, std::int64_t memory_bytes) {
    // Rough bytes for an edge: naive EdgeConv's through four layers, or unfused GAT's with 4 heads.
    const double bytes = published.dataset == modelnet
                             ? 4608.0 * double(published.batch * published.points * published.knn)
                             : 256.0 * double(graph_shape(published.dataset).edges);
    for (const double scale : {1.0, 0.5, 0.25, 0.1, 0.05, 0.025}) {
        if (bytes * scale <= double(memory_bytes) / 2) return scale;
    }
    return 0.01;
}

std::vector<BenchResult> run_study(const Workspace& workspace, const Study& study,
                                   const StudyOptions& options, const Progress& progress) {
    check_limits(options.limits);
    if (options.scale) graph_shape("demo", *options.scale);  // refuses a bad scale
    BenchGroup group{{}, options.limits, study.figure};
    for (auto [workload, variants] : study.cases) {
        workload.device = options.device;
        if (!options.models.empty() && std::ranges::count(options.models, workload.model) == 0)
            continue;
        group.cases.push_back(
            {placed_workload(workspace.datasets(), workload, options, progress), variants});
    }
    if (group.cases.empty())
        throw InputError(tr("Figure %1 has no case of %2.", study.figure, join(options.models)));
    return run_group(workspace, group, progress);
}

std::vector<BenchResult> results_of_study(std::span<const BenchResult> stored, const Study& study,
                                          const Hardware& this_machine, const std::string& device) {
    std::vector<BenchResult> shown;
    for (const auto& work : study.cases) {
        auto latest = latest_of_case(stored, study, work);
        const auto is_here = [&](const BenchResult& result) {
            return is_same_device(result.hardware, this_machine) &&
                   (device.empty() || result.workload.device == device);
        };
        if (study.figure != 11) std::erase_if(latest, std::not_fn(is_here));
        std::ranges::stable_sort(latest, {}, [&](const BenchResult& result) {
            return std::tuple(!result.variant.empty(), !is_here(result),
                              std::ranges::find(work.variants, result.variant));
        });
        for (auto& result : latest) result.figure = study.figure;
        shown.insert(shown.end(), latest.begin(), latest.end());
    }
    return shown;
}

}  // namespace edgewise
