#include "core/lab/benchmarks/workload.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/engine/device/placement.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"
#include "core/runs/launch/launchable.h"

namespace edgewise {
namespace {

bool has_setting(const Workload& workload, const char* key) {
    return model_entry(workload.model).has_setting(key);
}

bool is_on_clouds(const Workload& workload) {
    return workload.batch > 0;
}

void check_choice(const char* flag, const std::string& value,
                  const std::vector<std::string>& choices) {
    if (std::ranges::count(choices, value) == 0)
        throw InputError(tr("%1 must be one of %2, not '%3'.", flag, join(choices), value));
}

void check_field(const ShapeField& field, std::int64_t value) {
    if (value >= 1 && value <= field.most) return;
    throw InputError(
        tr("%1 must be a whole number from 1 to %2, not %3.", field.flag(), field.most, value));
}

void check_clouds(const Workload& workload, const DatasetInfo& dataset) {
    if (workload.batch > dataset.nodes || workload.points > dataset.points) {
        throw InputError(
            tr("'%1' has %2 shapes of %3 points, which is too few for %4 shapes of %5 points.",
               dataset.name, dataset.nodes, dataset.points, workload.batch, workload.points),
            tr("Lower --batch or --points."));
    }
    if (workload.knn > workload.points) {
        throw InputError(tr("A point cannot have %1 neighbours among %2 points.", workload.knn,
                            workload.points));
    }
}

void add_shape_settings(const Workload& workload, Settings& settings) {
    settings.insert({{"dataset", workload.dataset},
                     {"model", workload.model},
                     {"hidden", to_text(workload.width)}});
    if (has_setting(workload, "heads")) settings["heads"] = to_text(workload.heads);
    if (has_setting(workload, "kernels")) {
        settings["kernels"] = to_text(workload.kernels);
        settings["pseudo_dims"] = to_text(workload.pseudo_dims);
    }
    if (!is_on_clouds(workload)) return;
    settings.insert({{"batch_size", to_text(workload.batch)},
                     {"points", to_text(workload.points)},
                     {"knn", to_text(workload.knn)}});
}

std::vector<std::string> title_parts(const Workload& workload) {
    auto layer = model_entry(workload.model).title;
    if (has_setting(workload, "heads")) layer += tr(" H%1", workload.heads);
    if (has_setting(workload, "kernels"))
        layer += tr(" K%1 D%2", workload.kernels, workload.pseudo_dims);
    if (is_on_clouds(workload)) layer += tr(" k%1", workload.knn);
    std::vector<std::string> parts{layer, workload.scope == "training"
                                              ? tr("hidden %1", workload.width)
                                              : tr("%1→%2", workload.inputs, workload.width)};
    if (is_on_clouds(workload))
        parts.push_back(tr("%1×%2 points", workload.batch, workload.points));
    if (workload.direction == "forward") parts.push_back(tr("forward"));
    if (workload.dtype != "float32") parts.push_back(workload.dtype);
    if (workload.device == "cuda") parts.emplace_back("GPU");
    if (workload.degree != 0) parts.push_back(tr("degree %1", workload.degree));
    parts.push_back(workload.degree == 0
                        ? workload.dataset
                        : tr("generated with as many nodes as %1", workload.dataset));
    return parts;
}

}  // namespace

std::string ShapeField::flag() const {
    return flag_for_key(key);
}

std::span<const ShapeField> shape_fields() {
    const auto always = [](const Workload&) { return true; };
    const auto has_heads = [](const Workload& workload) { return has_setting(workload, "heads"); };
    const auto has_kernels = [](const Workload& workload) {
        return has_setting(workload, "kernels");
    };
    static const std::vector<ShapeField> fields = {
        {"inputs", &Workload::inputs, tr("Input width"), tr("The width of the layer's input."),
         16384, always},
        {"width", &Workload::width, tr("Output width"),
         tr("The width of the layer's output, with all attention heads together."), 16384, always},
        {"heads", &Workload::heads, tr("Heads"), tr("The attention heads."), 1024, has_heads},
        {"kernels", &Workload::kernels, tr("Gaussian kernels"), tr("MoNet's kernels."), 1024,
         has_kernels},
        {"pseudo_dims", &Workload::pseudo_dims, tr("Pseudo-coordinates"),
         tr("MoNet's pseudo-coordinates for each edge."), 64, has_kernels},
        {"batch", &Workload::batch, tr("Shapes"), tr("For point clouds: how many shapes."), 65536,
         is_on_clouds},
        {"points", &Workload::points, tr("Points"),
         tr("For point clouds: the points in each shape."), 1'000'000, is_on_clouds},
        {"knn", &Workload::knn, tr("Neighbours"), tr("For point clouds: each point's neighbours."),
         1'000'000, is_on_clouds},
    };
    return fields;
}

LayerCost layer_cost(const Workload& workload) {
    Config config;
    config.kernels = workload.kernels;
    return model_entry(workload.model).cost(config, 1);
}

std::vector<std::string> benchmark_models() {
    std::vector<std::string> names;
    for (const auto& model : model_catalogue()) {
        if (model.has_variants()) names.push_back(model.name);
    }
    return names;
}

Workload checked_workload(Workload workload, const DatasetInfo& dataset) {
    workload.model = lowercase(workload.model);
    check_choice("--model", workload.model, benchmark_models());
    check_choice("--direction", workload.direction, {"both", "forward"});
    check_choice("--dtype", workload.dtype, {"float32", "float64"});
    check_choice("--device", workload.device, {"cpu", "cuda"});
    if (workload.device == "cuda" && workload.dtype != "float32")
        throw InputError(tr("The GPU's kernels are float32 only."));
    if (workload.device == "cuda" && survey_gpus().gpus.empty())
        throw InputError(tr("There is no GPU to run on: %1.", survey_gpus().obstacle));
    workload.dataset = dataset.name;
    for (const auto& field : shape_fields()) {
        const bool is_unset_batch = field.member == &Workload::batch && !dataset.is_point_cloud();
        if (!is_unset_batch) check_field(field, workload.*field.member);
    }
    if (!dataset.is_point_cloud()) workload.batch = 0;
    for (const auto& field : shape_fields()) {
        if (!field.matters(workload) && field.member != &Workload::batch)
            workload.*field.member = Workload().*field.member;
    }
    if (dataset.is_point_cloud()) check_clouds(workload, dataset);
    if (has_setting(workload, "heads") && workload.width % workload.heads != 0) {
        throw InputError(
            tr("A width of %1 cannot be shared by %2 heads.", workload.width, workload.heads),
            tr("--width counts all heads together, so make it a multiple of --heads."));
    }
    if (workload.degree < 0 || workload.degree >= dataset.nodes) {
        throw InputError(tr("A graph of %1 nodes cannot have the mean degree %2.", dataset.nodes,
                            workload.degree));
    }
    return workload;
}

std::string workload_title(const Workload& workload) {
    return join(title_parts(workload));
}

std::string workload_difference(const Workload& workload, std::span<const Workload> others) {
    auto parts = title_parts(workload);
    std::erase_if(parts, [&](const auto& part) {
        return std::ranges::all_of(others, [&](const auto& other) {
            return std::ranges::count(title_parts(other), part) > 0;
        });
    });
    return join(parts);
}

Settings study_settings(const Workload& workload, const std::string& variant) {
    // The benchmark ends the run when it has enough steps.
    Settings settings{{"variant", variant}, {"epochs", "1000000"}};
    settings["placement"] = Placement{.on_gpu = workload.device == "cuda"}.name();
    add_shape_settings(workload, settings);
    if (is_on_clouds(workload)) {
        settings.insert({{"preset", "dgcnn"}, {"drop_last", "true"}, {"eval_every", "0"}});
        return settings;
    }
    const bool attends = has_setting(workload, "heads");
    settings.insert({{"preset", "small-graph"},
                     {"activation", "none"},
                     {"aggregation", "sum"},
                     {"weight_decay", "5e-4"},
                     {"normalize_features", "false"},
                     {"input_dropout", "0"},
                     {"attention_dropout", "0"},
                     {"dropout", attends ? "0" : "0.5"},
                     {"lr", attends ? "0.005" : "0.01"},
                     {"eval_every", attends ? "0" : "1"}});
    return settings;
}

Settings experiment_settings(const BenchResult& result) {
    Settings settings{{"variant", result.variant}};
    if (!result.mapping.empty()) settings["mapping"] = result.mapping;
    add_shape_settings(result.workload, settings);
    return settings;
}

}  // namespace edgewise
