#pragma once

#include <span>

#include "core/data/store/dataset_info.h"
#include "core/engine/device/gpu_survey.h"
#include "core/experiment/catalogue/config.h"

// The settings that the tuner may vary, and the values that it tries for them.
namespace edgewise {

/// What the default values depend on. The cores and GPUs of other hosts are unknown.
struct AxisContext {
    const Config& config;
    const DatasetInfo& dataset;
    int cores = 0;
    GpuSurvey gpus = {};
};

/// Any parameter that may change on resume can have an entry.
struct AxisEntry {
    std::string key;
    /// If this returns no values, the axis is only searched when the user names it.
    std::vector<std::string> (*usual_values)(const AxisContext& context);
    /// Whether the later values need less memory.
    bool grows_leaner = false;
};

std::span<const AxisEntry> axis_catalogue();

struct SearchAxis {
    std::string key;
    /// Formatted as a Parameter writes them. Numbers and sizes ascend, and choices keep their
    /// declared order.
    std::vector<std::string> values;

    bool operator==(const SearchAxis&) const = default;
};

/// From text such as "1-4,8". Throws SettingError.
SearchAxis parse_axis(const std::string& key, std::string_view values);
/// From text such as "ranks=1-4 prefetch=0,2", in the catalogue's order. Throws SettingError.
std::vector<SearchAxis> parse_axes(std::string_view text);
std::string axes_text(std::span<const SearchAxis> axes);
std::string values_text(const SearchAxis& axis);

/// Every axis that has an effect in the configuration. Its values come from `config.search`, or
/// else are the one value that the user has `chosen`, or else are its defaults. Throws
/// SettingError.
std::vector<SearchAxis> resolve_axes(const AxisContext& context, const Settings& chosen);

/// Such as "sampler cores".
std::string axis_title(const std::string& key);
/// Such as "ranks 2, sampler cores 0, trainer cores 1, prefetch 1".
std::string describe_choice(const Settings& choice);

}  // namespace edgewise
