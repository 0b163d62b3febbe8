#include "core/experiment/settings/grid.h"

#include <algorithm>
#include <set>

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/model_arguments.h"
#include "core/experiment/settings/resolve.h"

namespace edgewise {
namespace {

bool is_varied(const Grid::value_type& entry) {
    return entry.second.size() > 1;
}

/// A user who writes "0,01" or "1,024" means one number, and not a list.
bool is_tail_of_number(std::string_view item) {
    return item.size() > 1 && item[0] == '0' && item[1] >= '0' && item[1] <= '9';
}

Settings without_idle_axes(Settings settings, const Grid& grid, const DatasetInfo& dataset) {
    const auto is_left_to_own_model = [&](const std::string& key) {
        return settings.contains("model") && is_own_model(settings.at("model")) &&
               std::ranges::count(network_settings(), key) > 0;
    };
    const auto may_be_idle = [&](const auto& setting) {
        return grid.at(setting.first).size() > 1 &&
               (parameter(setting.first).matters != nullptr ||
                belongs_to_a_model_or_task(setting.first) || is_left_to_own_model(setting.first));
    };
    auto others = settings;
    // Unless a sampler is given, these two settings decide the sampler.
    const auto is_passive = [&](const auto& setting) {
        return may_be_idle(setting) && (settings.contains("sampler") ||
                                        !is_one_of(setting.first, {"neighbors", "batch_size"}));
    };
    if (std::erase_if(others, is_passive) == 0) return settings;
    try {
        auto config = resolve_config(others, dataset);
        apply_settings(settings, config);
        std::erase_if(settings, [&](const auto& setting) {
            return may_be_idle(setting) && !parameter(setting.first).matters_in(config);
        });
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): so the axes are needed
    }
    return settings;
}

}  // namespace

Grid grid_of(const Settings& settings) {
    Grid grid;
    for (const auto& [key, text] : settings) grid[key] = {text};
    return grid;
}

bool has_commas_in_values(const Parameter& parameter) {
    return is_one_of(parameter.key, {"dataset", "neighbors", "hosts", "cpus", "search"});
}

void add_value(Grid& grid, std::string_view key, std::string_view text) {
    Settings checked;
    add_setting(checked, key, text);
    for (const auto& [own_key, value] : checked) {
        auto& values = grid[own_key];
        if (std::ranges::find(values, value) == values.end()) values.push_back(value);
        check_run_count(std::ssize(values));
    }
}

void add_values(Grid& grid, std::string_view key, std::string_view text) {
    const auto* entry = find_parameter(key);
    if (entry == &parameter(arguments_key)) {
        for (const auto& [own_key, values] : arguments_in(text)) add_values(grid, own_key, values);
        return;
    }
    const auto items = split_outside_brackets(text, ',');
    const bool is_one = entry == nullptr || has_commas_in_values(*entry) ||
                        std::ranges::any_of(std::span(items).subspan(1), is_tail_of_number);
    for (const auto item : is_one ? std::vector{text} : items) add_value(grid, key, item);
}

Settings first_settings(const Grid& grid) {
    Settings settings;
    for (const auto& [key, values] : grid) settings[key] = values.front();
    return settings;
}

Settings only_settings(const Grid& grid) {
    if (const auto axis = std::ranges::find_if(grid, is_varied); axis != grid.end()) {
        throw SettingError(
            axis->first,
            tr("%1 has several values, which make a grid.", parameter(axis->first).flag()),
            tr("Choose one, or train them all with 'edgewise queue add'."));
    }
    return first_settings(grid);
}

std::string choice_text(const Settings& choice) {
    std::vector<std::string> parts;
    for (const auto* entry : parameters_in(choice))
        parts.push_back(entry->key + "=" + choice.at(entry->key));
    return join(parts, " ");
}

std::string place_in_grid(const Config& config, const Grid& grid) {
    Settings choice;
    for (const auto& axis : grid) {
        const auto& entry = parameter(axis.first);
        if (is_varied(axis) && entry.matters_in(config)) choice[entry.key] = entry.text(config);
    }
    return choice_text(choice);
}

void check_run_count(std::int64_t runs) {
    if (runs <= most_runs_in_grid) return;
    throw SettingError("seeds", tr("That makes more than %1 runs.", grouped(most_runs_in_grid)),
                       tr("Give fewer values or seeds."));
}

std::vector<Settings> combinations(const Grid& grid,
                                   const std::function<DatasetInfo(const Settings&)>& dataset_of) {
    std::vector<Settings> all{{}};
    for (const auto* entry : parameters_in(grid)) {
        const auto axis = grid.find(entry->key);
        check_run_count(std::ssize(all) * std::ssize(axis->second));
        for (const auto& settings : std::exchange(all, {})) {
            for (const auto& value : axis->second) all.emplace_back(settings)[entry->key] = value;
        }
    }
    std::set<Settings> seen;
    std::vector<Settings> distinct;
    for (const auto& settings : all) {
        auto kept = without_idle_axes(settings, grid, dataset_of(settings));
        if (seen.insert(kept).second) distinct.push_back(std::move(kept));
    }
    return distinct;
}

std::vector<std::string> grid_command(const Grid& grid) {
    if (std::ranges::none_of(grid, is_varied)) return train_command(first_settings(grid));
    std::vector<std::string> words{"edgewise", "queue", "add", "--start"};
    for (const auto* entry : parameters_in(grid)) {
        const auto axis = grid.find(entry->key);
        const bool repeats_flag = entry->is_switch() || has_commas_in_values(*entry);
        for (const auto& value :
             repeats_flag ? axis->second : std::vector{join(axis->second, ",")}) {
            const auto flag = train_command({{entry->key, value}});
            words.insert(words.end(), flag.begin() + 2, flag.end());
        }
    }
    return words;
}

}  // namespace edgewise
