#pragma once

#include <span>

#include "core/data/store/dataset_info.h"
#include "core/engine/device/gpu_survey.h"
#include "core/experiment/catalogue/config.h"

// The settings that the tuner may vary, and the values that it tries for them.
namespace edgewise {

/// What the usual values depend on. On other hosts, neither cores nor GPUs are known.
struct AxisContext {
    const Config& config;
    const DatasetInfo& dataset;
    int cores = 0;
    GpuSurvey gpus = {};
};

/// Any parameter that may change on resume can have an entry.
struct AxisEntry {
    std::string key;
    /// With none, it is only searched if it is named.
    std::vector<std::string> (*usual_values)(const AxisContext& context);
    /// Whether the later values need less memory.
    bool grows_leaner = false;
};

std::span<const AxisEntry> axis_catalogue();

struct SearchAxis {
    std::string key;
    /// As a Parameter writes them: numbers and sizes ascending, and choices in their own order.
    std::vector<std::string> values;

    bool operator==(const SearchAxis&) const = default;
};

/// From text such as "1-4,8". Throws SettingError.
SearchAxis parse_axis(const std::string& key, std::string_view values);
/// From text such as "ranks=1-4 prefetch=0,2", in the catalogue's order. Throws SettingError.
std::vector<SearchAxis> parse_axes(std::string_view text);
std::string axes_text(std::span<const SearchAxis> axes);
std::string values_text(const SearchAxis& axis);

/// Every axis that matters in the configuration. Each has the values that its `search` gives it, or
/// else the one that the user has `chosen`, or else its usual ones. Throws SettingError.
std::vector<SearchAxis> resolve_axes(const AxisContext& context, const Settings& chosen);

/// Such as "sampler cores".
std::string axis_title(const std::string& key);
/// Such as "ranks 2, sampler cores 0, trainer cores 1, prefetch 1".
std::string describe_choice(const Settings& choice);

}  // namespace edgewise
