#pragma once

#include <span>

#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"
#include "core/experiment/catalogue/model_entry.h"
#include "core/runs/workspace/bench_records.h"

namespace edgewise {

/// The one description of a number in a Workload, from which its flag, field and checks derive.
struct ShapeField {
    std::string key;
    std::int64_t Workload::* member;
    std::string label;
    std::string help;
    std::int64_t most = 0;
    bool (*matters)(const Workload&) = nullptr;

    std::string flag() const;
};

std::span<const ShapeField> shape_fields();

/// The models that have variants to compare.
std::vector<std::string> benchmark_models();

LayerCost layer_cost(const Workload& workload);

/// Checks the workload against the dataset, sets its dataset name, and resets the fields that have
/// no effect, so that Workloads for the same work compare equal. Throws InputError.
Workload checked_workload(Workload workload, const DatasetInfo& dataset);

/// Such as "GAT H4, 64→64, cora". It names every field that differs from its default.
std::string workload_title(const Workload& workload);

/// Only the parts of the title that differ from some of the `others`.
std::string workload_difference(const Workload& workload, std::span<const Workload> others);

/// The published set-up, for a workload whose scope is "training".
Settings study_settings(const Workload& workload, const std::string& variant);

/// An experiment that trains with this result's variant, shapes and dataset.
Settings experiment_settings(const BenchResult& result);

}  // namespace edgewise
