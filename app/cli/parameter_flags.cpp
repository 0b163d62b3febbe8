#include "app/cli/parameter_flags.h"

#include "core/experiment/settings/model_arguments.h"
#include "core/experiment/settings/setting_range.h"

namespace edgewise::cli {
namespace {

std::string flag_names(const Parameter& entry) {
    std::vector<std::string> names{entry.flag()};
    if (entry.is_switch()) names.push_back("!--no-" + entry.flag().substr(2));
    for (const auto& alias : entry.aliases) names.push_back("--" + alias);
    if (entry.key.find('_') != std::string::npos) names.push_back("--" + entry.key);
    return join(names, ",");
}

/// Receives all the values that a flag was given, in order.
using Store = std::function<void(const std::string& key, const CLI::results_t& texts)>;

void add_flags(CLI::App& command, bool (*is_offered)(const Parameter&), const Store& store) {
    const auto add = [&](const Parameter& entry, const std::string& names, const std::string& key,
                         const std::string& help) {
        const auto take = [=](const CLI::results_t& texts) {
            store(key, texts);
            return true;
        };
        command.add_option(names, take, help)
            ->type_name(value_name(entry))
            ->take_all()
            ->group(entry.group);
    };
    for (const auto& entry : parameters()) {
        if (is_offered != nullptr && !is_offered(entry)) continue;
        if (entry.is_switch()) {
            const auto take = [&entry, store](std::int64_t count) {
                store(entry.key, {count > 0 ? "true" : "false"});
            };
            command.add_flag_function(flag_names(entry), take, entry.help)
                ->trigger_on_parse()
                ->group(entry.group);
            continue;
        }
        add(entry, flag_names(entry), entry.key, entry.help);
        if (entry.key != "neighbors") continue;
        add(entry, "--fan_out,--fan-out", fan_out_key,
            "Like --neighbors, but with the input layer first, as in DGL and in its tuner ARGO: "
            "--fan_out 10,5 "
            "is --neighbors 5,10.");
    }
}

}  // namespace

std::string value_name(const Parameter& entry) {
    if (entry.key == arguments_key) return "NAME=VALUE";
    if (entry.key == "model") return join(entry.choices, "|") + "|FILE.py:CLASS";
    if (!entry.choices.empty()) return join(entry.choices, "|");
    if (std::holds_alternative<std::string Config::*>(entry.member)) return "TEXT";
    if (std::holds_alternative<std::vector<std::int64_t> Config::*>(entry.member)) return "N,N,...";
    if (std::holds_alternative<double Config::*>(entry.member)) return "X";
    return entry.may_be_automatic ? "N|auto" : "N";
}

void add_parameter_flags(CLI::App& command, Settings& settings,
                         bool (*is_offered)(const Parameter&)) {
    // If a flag is repeated, the last value wins. Only the arguments add up.
    add_flags(command, is_offered, [&settings](const std::string& key, const auto& texts) {
        if (find_parameter(key)->is_switch()) settings.erase(key);
        for (const auto& text : std::span(texts).last(key == arguments_key ? texts.size() : 1))
            add_setting(settings, key, text);
    });
}

void add_grid_flags(CLI::App& command, Grid& grid) {
    add_flags(command, nullptr, [&grid](const std::string& key, const auto& texts) {
        for (const auto& text : texts) add_values(grid, key, text);
    });
}

void add_range_flags(CLI::App& command, Grid& grid, bool (*is_offered)(const Parameter&)) {
    add_flags(command, is_offered, [&grid](const std::string& key, const auto& texts) {
        for (const auto& text : texts) add_range(grid, key, text);
    });
}

}  // namespace edgewise::cli
