#include "core/lab/benchmarks/layer_bench.h"

#include <algorithm>
#include <random>

#include "core/base/build_info.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"
#include "core/lab/benchmarks/workload.h"
#include "core/runs/workspace/benchmarks.h"
#include "core/runs/workspace/runs.h"

namespace edgewise {
namespace {

std::string new_group_name() {
    std::random_device source;
    return to_text((std::uint64_t{source()} << 32U) | source());
}

std::int64_t running_runs(const Workspace& workspace) {
    return std::ranges::count_if(active_runs(workspace), &RunRecord::is_under_way);
}

auto pairs_of(const std::vector<std::string>& firsts, const std::vector<std::string>& seconds) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const auto& first : firsts) {
        for (const auto& second : seconds) pairs.emplace_back(first, second);
    }
    return pairs;
}

/// Empty if the variant is to be timed.
std::optional<Measurement> reason_to_skip(const BenchCase& work, const std::string& variant) {
    const auto& kernel = model_entry(work.workload.model).kernel_for(variant);
    if (kernel.name != variant && std::ranges::count(work.variants, kernel.name) > 0)
        return Measurement{BenchStatus::Coincides, tr("the same kernel as %1", kernel.name)};
    if (work.workload.dtype != "float32" && kernel.id >= Variant::Fused)
        return Measurement{BenchStatus::Unsupported, tr("fused kernels are float32 only")};
    return std::nullopt;
}

std::vector<std::string> chosen_variants(const LayerBench& bench, const std::string& model) {
    if (bench.variants.empty()) return names_in(variant_catalogue());
    std::vector<std::string> names;
    for (const auto& typed : bench.variants) {
        Config config;
        parameter("variant").set(config, typed);
        if (config.variant == "auto") config.variant = model_entry(model).kernel_for("auto").name;
        if (std::ranges::count(names, config.variant) == 0) names.push_back(config.variant);
    }
    return names;
}

std::vector<Workload> swept_workloads(const LayerBench& bench, const DatasetInfo& dataset) {
    if (bench.sweep.empty()) {
        if (!bench.values.empty()) throw InputError(tr("--values goes with --sweep."));
        return {bench.workload};
    }
    if (!is_one_of(bench.sweep, {"width", "degree"}))
        throw InputError(tr("--sweep must be width or degree, not '%1'.", bench.sweep));
    const bool of_width = bench.sweep == "width";
    auto values = bench.values;
    if (values.empty()) {
        values = of_width ? std::vector<std::int64_t>{16, 32, 64, 128}
                          : std::vector<std::int64_t>{4, 8, 16, 32};
        // The width must be a multiple of the number of heads.
        const auto unit =
            of_width && std::ranges::any_of(model_catalogue(),
                                            [&](const ModelEntry& model) {
                                                return model.name == bench.workload.model &&
                                                       model.has_setting("heads");
                                            })
                ? std::max<std::int64_t>(bench.workload.heads, 1)
                : 1;
        for (auto& value : values) value = divide_up(value, unit) * unit;
    }
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    if (values.front() < 1)
        throw InputError(tr("--values must be at least 1, not %1.", values.front()));
    std::vector<Workload> workloads;
    for (const auto value : values) {
        auto& workload = workloads.emplace_back(bench.workload);
        if (of_width) {
            workload.inputs = workload.width = value;
        } else {
            (dataset.is_point_cloud() ? workload.knn : workload.degree) = value;
        }
    }
    return workloads;
}

}  // namespace

std::vector<BenchResult> run_group(const Workspace& workspace, const BenchGroup& group,
                                   const Progress& progress) {
    BenchResult shared;
    shared.group = new_group_name();
    shared.figure = group.figure;
    shared.sweep = group.sweep;
    shared.version = tr("%1 (%2)", build_info().version, build_info().revision);
    shared.hardware = Hardware::detect();
    double total = 0;
    const auto mappings_for = [&](const BenchCase& work) {
        return work.workload.device == "cuda" ? group.mappings : std::vector<std::string>(1);
    };
    for (const auto& work : group.cases)
        total += double(work.variants.size() * mappings_for(work).size());

    std::vector<BenchResult> results;
    for (const auto& work : group.cases) {
        for (const auto& [variant, mapping] : pairs_of(work.variants, mappings_for(work))) {
            auto result = shared;
            result.mapping = mapping;
            result.uid = shared.group + "-" + to_text(results.size());
            result.workload = work.workload;
            result.variant = variant;
            result.concurrent_runs = running_runs(workspace);
            const auto skipped = reason_to_skip(work, variant);
            if (!skipped) {
                progress.update(tr("%1 of %2: %3, %4", results.size() + 1, total,
                                   workload_title(work.workload), result.name()));
            }
            const BenchJob job{work.workload, variant,
                               workspace.datasets().folder(work.workload.dataset), group.limits,
                               mapping};
            result.measured = skipped ? *skipped : run_in_worker(job, progress);
            result.concurrent_runs = std::max(result.concurrent_runs, running_runs(workspace));
            result.created = unix_seconds();
            store_results(workspace, {&result, 1});
            results.push_back(result);
        }
    }
    return results;
}

BenchGroup plan_layer_bench(const LayerBench& bench, const DatasetInfo& dataset) {
    check_limits(bench.limits);
    BenchGroup group{{}, bench.limits, 0, bench.sweep, parameter("mapping").choices};
    for (const auto& asked : swept_workloads(bench, dataset)) {
        const auto workload = checked_workload(asked, dataset);
        group.cases.push_back({workload, chosen_variants(bench, workload.model)});
    }
    return group;
}

std::vector<BenchResult> run_layer_bench(const Workspace& workspace, const LayerBench& bench,
                                         const Progress& progress) {
    const auto dataset = workspace.datasets().resolve(bench.workload.dataset, progress);
    return run_group(workspace, plan_layer_bench(bench, dataset), progress);
}

std::vector<std::string> layer_bench_command(const LayerBench& bench) {
    const auto& workload = bench.workload;
    std::vector<std::string> words{"edgewise", "bench",        "layer",
                                   "--model",  workload.model, "--dataset=" + workload.dataset};
    const auto add = [&](const std::string& flag, const auto& value, const auto& usual) {
        if (value != usual) words.insert(words.end(), {flag, to_text(value)});
    };
    const LayerBench usual;
    for (const auto& field : shape_fields()) {
        if (field.matters(workload))
            add(field.flag(), workload.*field.member, usual.workload.*field.member);
    }
    add("--direction", workload.direction, usual.workload.direction);
    add("--dtype", workload.dtype, usual.workload.dtype);
    add("--device", workload.device, usual.workload.device);
    add("--variant", join(bench.variants, ","), "");
    add("--sweep", bench.sweep, "");
    add("--values", join(bench.values, ","), "");
    add("--warmup", bench.limits.warmup, usual.limits.warmup);
    add("--repeats", bench.limits.repeats, usual.limits.repeats);
    return words;
}

}  // namespace edgewise
