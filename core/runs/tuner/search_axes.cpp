#include "core/runs/tuner/search_axes.h"

#include <algorithm>
#include <regex>

#include "core/engine/features/cache_policy.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/resolve.h"

namespace edgewise {
namespace {

using Values = std::vector<std::string>;

Values at_most(std::int64_t limit, std::initializer_list<int> numbers) {
    Values values;
    for (const int number : numbers) {
        if (number <= limit) values.push_back(to_text(number));
    }
    return values;
}

/// The GPU placements that the run can use with one rank.
std::vector<Placement> gpu_placements(const AxisContext& context) {
    const auto& [config, dataset, cores, gpus] = context;
    std::vector<Placement> found;
    for (const auto& placement : all_placements()) {
        const bool is_wanted = config.placement == "auto" || config.placement == placement.name();
        if (is_wanted && placement.on_gpu && !gpus.gpus.empty() &&
            obstacle_to(placement, config, dataset, room_in(gpus, 1)).empty())
            found.push_back(placement);
    }
    return found;
}

/// A run with more ranks than GPUs stays on the CPU.
bool is_on_gpus(const AxisContext& context) {
    return !gpu_placements(context).empty() &&
           context.config.ranks <= std::ssize(context.gpus.gpus);
}

Values usual_ranks(const AxisContext& context) {
    const auto& [config, dataset, cores, gpus] = context;
    if (cores == 0 || config.is_on_parts() || config.partitioner != "none")
        return {to_text(config.ranks)};
    // Ranks beyond the micro-batches would have nothing to do.
    const auto useful = config.micro_batches == automatic ? cores : config.micro_batches;
    const auto places = is_on_gpus(context) ? std::ssize(gpus.gpus) : cores;
    return at_most(std::min<std::int64_t>({cores, useful, places}), {1, 2, 3, 4, 5, 6, 7, 8});
}

Values usual_sampler_cores(const AxisContext& context) {
    const auto& [config, dataset, cores, gpus] = context;
    if (cores == 0) return {"auto"};
    const int useful = sampler_entry(config.sampler).uses_batches ? cores / 2 : 1;
    return at_most(std::min(cores - 1, useful), {0, 1, 2, 3, 4, 6, 8, 12, 16});
}

Values usual_trainer_cores(const AxisContext& context) {
    if (context.cores == 0) return {"auto"};
    // A GPU's trainer only launches kernels.
    if (is_on_gpus(context)) return at_most(context.cores, {1, 2});
    Values values;
    for (int count = 1; count <= context.cores; ++count) values.push_back(to_text(count));
    return values;
}

Values usual_prefetch(const AxisContext& context) {
    // For the full graph on the CPU, the sampler cores decide whether anything is fetched ahead.
    if (!sampler_entry(context.config.sampler).uses_batches && !is_on_gpus(context)) return {"1"};
    return {"0", "1", "4"};
}

Values usual_variants(const AxisContext& context) {
    Values values;
    for (const auto& variant : variant_catalogue()) {
        if (model_entry(context.config.model).kernel_for(variant.name).id == variant.id)
            values.push_back(variant.name);
    }
    return values;
}

Values usual_placements(const AxisContext& context) {
    Values values;
    for (const auto& placement : gpu_placements(context)) values.push_back(placement.name());
    return is_on_gpus(context) ? values : Values();
}

Values usual_mappings(const AxisContext& context) {
    return is_on_gpus(context) ? parameter("mapping").choices : Values();
}

Values usual_gpu_caches(const AxisContext& context) {
    if (!is_on_gpus(context) ||
        std::ranges::count(gpu_placements(context), Memory::Pinned, &Placement::features) == 0)
        return {};
    const auto most =
        std::min(context.gpus.gpus[0].memory_bytes / 3, dense_feature_bytes(context.dataset)) >>
        20U;
    Values values{"0"};
    for (const auto mebibytes : {most / 4, most}) {
        if (mebibytes > 0) values.push_back(to_text(mebibytes) + "MiB");
    }
    return values;
}

/// The given cache size is a budget, and a smaller cache is never faster.
Values usual_feature_caches(const AxisContext& /*context*/) {
    return {};
}

Values usual_cache_policies(const AxisContext& /*context*/) {
    return names_in(cache_policy_catalogue());
}

SettingError bad_search(const std::string& message) {
    return {"search", message, tr("Write it as in --search 'ranks=1-4 prefetch=0,2'.")};
}

std::string checked_value(const Parameter& entry, std::string_view text) {
    Config scratch;
    try {
        entry.set(scratch, text);
    } catch (const SettingError& error) {
        throw SettingError("search", tr("In --search: %1", error.what()));
    }
    return entry.text(scratch);
}

Values parse_values(const Parameter& entry, std::string_view text) {
    Values values;
    if (const auto numbers = parse_number_list(text)) {
        for (const int number : *numbers) values.push_back(checked_value(entry, to_text(number)));
        return values;
    }
    const auto is_automatic = [](std::string_view item) { return lowercase(item) == "auto"; };
    if (std::ranges::all_of(split(text, ','), is_automatic)) return {checked_value(entry, "auto")};
    const auto bytes_of_item = [](std::string_view item) {
        return item == "0" ? 0 : parse_bytes(item);
    };
    if (entry.format_error != nullptr && std::ranges::all_of(split(text, ','), [&](auto item) {
            return bytes_of_item(item).has_value();
        })) {
        for (const auto item : split(text, ',')) values.push_back(checked_value(entry, item));
        std::ranges::stable_sort(values, {}, bytes_of_item);
        values.erase(std::ranges::unique(values, {}, bytes_of_item).begin(), values.end());
        return values;
    }
    if (entry.choices.empty())
        throw bad_search(tr("'%1' is not a list of values for %2.", text, entry.key));
    Values named;
    for (const auto item : split(text, ',')) named.push_back(checked_value(entry, item));
    std::ranges::copy_if(entry.choices, std::back_inserter(values),
                         [&](const auto& choice) { return std::ranges::count(named, choice) > 0; });
    return values;
}

/// Normalises the text to "key=values" terms, with one space between terms and none within them.
std::string tidied(std::string_view text) {
    constexpr std::size_t longest = 4096;
    if (text.size() > longest)
        throw bad_search(tr("--search is longer than %1 characters.", longest));
    static const std::regex no_break_spaces("\u00A0");
    static const std::regex other_dashes(R"(–|\.\.)");
    static const std::regex padded_signs(R"(\s*([-=,])\s*)");
    static const std::regex gaps(R"([\s;]+|,(?=[\w-]+=))");
    const auto spaced = std::regex_replace(std::string(text), no_break_spaces, " ");
    const auto plain = std::regex_replace(spaced, other_dashes, "-");
    return std::regex_replace(std::regex_replace(plain, padded_signs, "$1"), gaps, " ");
}

/// Why the run cannot have this value, whatever the machine. Empty if it can.
std::string obstacle_to(const std::string& key, const std::string& value, const Config& config,
                        const DatasetInfo& dataset) {
    auto settings = all_settings(config);
    settings[key] = value;
    try {
        resolve_config(settings, dataset);
    } catch (const SettingError& error) {
        return error.what();
    }
    return {};
}

Values resolve_values(const AxisEntry& entry, const AxisContext& context, const Settings& chosen) {
    auto values = entry.usual_values(context);
    const auto own = chosen.find(entry.key);
    if (!values.empty() && own != chosen.end() && own->second != "auto")
        return {parameter(entry.key).text(context.config)};
    std::erase_if(values, [&](const auto& value) {
        return !obstacle_to(entry.key, value, context.config, context.dataset).empty();
    });
    return values;
}

}  // namespace

std::span<const AxisEntry> axis_catalogue() {
    static const std::vector<AxisEntry> axes = {
        {"ranks", usual_ranks},
        {"sampler_cores", usual_sampler_cores},
        {"trainer_cores", usual_trainer_cores},
        {"prefetch", usual_prefetch},
        {"variant", usual_variants, true},
        {"placement", usual_placements},
        {"mapping", usual_mappings},
        {"gpu_cache", usual_gpu_caches},
        {"feature_cache", usual_feature_caches},
        {"cache_policy", usual_cache_policies},
    };
    return axes;
}

SearchAxis parse_axis(const std::string& key, std::string_view values) {
    return {key, parse_values(parameter(key), values)};
}

std::vector<SearchAxis> parse_axes(std::string_view text) {
    std::map<std::string, Values> named;
    const auto tidy = tidied(text);
    for (const auto item : split(tidy, ' ')) {
        if (item.empty()) continue;
        const auto sides = split(item, '=');
        if (sides.size() != 2) throw bad_search(tr("'%1' is not a setting with its values.", item));
        const auto key = plain_spelling(sides[0]);
        if (std::ranges::count(axis_catalogue(), key, &AxisEntry::key) == 0) {
            Values keys;
            for (const auto& entry : axis_catalogue()) keys.push_back(entry.key);
            throw SettingError("search", tr("The tuner cannot vary '%1'.", sides[0]),
                               tr("It varies %1.", join(keys)));
        }
        if (!named.emplace(key, parse_axis(key, sides[1]).values).second)
            throw bad_search(tr("--search names %1 twice.", key));
    }
    std::vector<SearchAxis> axes;
    for (const auto& entry : axis_catalogue()) {
        if (named.contains(entry.key)) axes.push_back({entry.key, named[entry.key]});
    }
    return axes;
}

std::string values_text(const SearchAxis& axis) {
    const auto listed = join(axis.values, ",");
    const auto numbers = parse_number_list(listed);
    return numbers ? number_list_text(*numbers) : listed;
}

std::string axes_text(std::span<const SearchAxis> axes) {
    Values items;
    for (const auto& axis : axes) items.push_back(axis.key + "=" + values_text(axis));
    return join(items, " ");
}

std::vector<SearchAxis> resolve_axes(const AxisContext& context, const Settings& chosen) {
    const auto& [config, dataset, cores, gpus] = context;
    const auto named = parse_axes(config.search);
    std::vector<SearchAxis> axes;
    for (const auto& entry : axis_catalogue()) {
        const auto given = std::ranges::find(named, entry.key, &SearchAxis::key);
        if (given == named.end()) {
            if (!parameter(entry.key).matters_in(config)) continue;
            const auto values = resolve_values(entry, context, chosen);
            if (!values.empty()) axes.push_back({entry.key, values});
            continue;
        }
        for (const auto& value : given->values) {
            const auto obstacle = obstacle_to(entry.key, value, config, dataset);
            if (!obstacle.empty())
                throw SettingError("search",
                                   tr("%1=%2 cannot be tried. %3", entry.key, value, obstacle));
        }
        axes.push_back(*given);
    }
    return axes;
}

std::string axis_title(const std::string& key) {
    const auto& label = parameter(key).label;
    return label.starts_with("GPU") ? label : lowercase(label);
}

std::string describe_choice(const Settings& choice) {
    Values items;
    for (const auto& entry : axis_catalogue()) {
        if (const auto found = choice.find(entry.key); found != choice.end())
            items.push_back(axis_title(entry.key) + " " + found->second);
    }
    return join(items);
}

}  // namespace edgewise
