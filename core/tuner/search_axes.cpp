#include "core/tuner/search_axes.h"

#include <algorithm>
#include <regex>

#include "core/experiment/catalogue.h"
#include "core/experiment/parameter.h"
#include "core/experiment/resolve.h"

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

Values usual_ranks(const Config& config, int cores) {
    if (cores == 0 || config.is_on_parts() || config.partitioner != "none")
        return {to_text(config.ranks)};
    // Ranks beyond the micro-batches would have nothing to do.
    const auto useful = config.micro_batches == automatic ? cores : config.micro_batches;
    return at_most(std::min<std::int64_t>(cores, useful), {1, 2, 3, 4, 5, 6, 7, 8});
}

Values usual_sampler_cores(const Config& config, int cores) {
    if (cores == 0) return {"auto"};
    const int useful = sampler_entry(config.sampler).uses_batches ? cores / 2 : 1;
    return at_most(std::min(cores - 1, useful), {0, 1, 2, 3, 4, 6, 8, 12, 16});
}

Values usual_trainer_cores(const Config& /*config*/, int cores) {
    if (cores == 0) return {"auto"};
    Values values;
    for (int count = 1; count <= cores; ++count) values.push_back(to_text(count));
    return values;
}

Values usual_prefetch(const Config& /*config*/, int /*cores*/) {
    return {"0", "1", "4"};
}

Values usual_variants(const Config& config, int /*cores*/) {
    Values values;
    for (const auto& variant : variant_catalogue()) {
        if (model_entry(config.model).kernel_for(variant.name).id == variant.id)
            values.push_back(variant.name);
    }
    return values;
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
    if (entry.choices.empty())
        throw bad_search(tr("'%1' is not a list of values for %2.", text, entry.key));
    Values named;
    for (const auto item : split(text, ',')) named.push_back(checked_value(entry, item));
    std::ranges::copy_if(entry.choices, std::back_inserter(values),
                         [&](const auto& choice) { return std::ranges::count(named, choice) > 0; });
    return values;
}

/// One "key=values" after another, with a blank between them and none within.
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

Values resolve_values(const AxisEntry& entry, const Config& config, const Settings& chosen,
                      const DatasetInfo& dataset, int cores) {
    const auto own = chosen.find(entry.key);
    if (own != chosen.end() && own->second != "auto") return {parameter(entry.key).text(config)};
    auto values = entry.usual_values(config, cores);
    std::erase_if(values, [&](const auto& value) {
        return !obstacle_to(entry.key, value, config, dataset).empty();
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
        auto key = lowercase(sides[0]);
        std::ranges::replace(key, '-', '_');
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

std::vector<SearchAxis> resolve_axes(const Config& config, const Settings& chosen,
                                     const DatasetInfo& dataset, int cores) {
    const auto named = parse_axes(config.search);
    std::vector<SearchAxis> axes;
    for (const auto& entry : axis_catalogue()) {
        const auto given = std::ranges::find(named, entry.key, &SearchAxis::key);
        if (given == named.end()) {
            if (parameter(entry.key).matters_in(config))
                axes.push_back({entry.key, resolve_values(entry, config, chosen, dataset, cores)});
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
    return lowercase(parameter(key).label);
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
