#include "app/cli/parameter_flags.h"

namespace edgewise::cli {
namespace {

std::string flag_names(const Parameter& entry) {
    std::vector<std::string> names{entry.flag()};
    if (entry.is_switch()) names.push_back("!--no-" + entry.flag().substr(2));
    for (const auto& alias : entry.aliases) names.push_back("--" + alias);
    if (entry.key.find('_') != std::string::npos) names.push_back("--" + entry.key);
    return join(names, ",");
}

std::string value_name(const Parameter& entry) {
    if (!entry.choices.empty()) return join(entry.choices, "|");
    if (std::holds_alternative<std::string Config::*>(entry.member)) return "TEXT";
    if (std::holds_alternative<std::vector<std::int64_t> Config::*>(entry.member)) return "N,N,...";
    if (std::holds_alternative<double Config::*>(entry.member)) return "X";
    return entry.may_be_automatic ? "N|auto" : "N";
}

CLI::Option* add_value_flag(CLI::App& command, const std::string& names, const std::string& key,
                            const std::string& help, Settings& settings) {
    const auto store = [&settings, key](const std::string& text) {
        add_setting(settings, key, text);
    };
    // As with most programs, a flag that is repeated overrides itself.
    return command.add_option_function<std::string>(names, store, help)->take_last();
}

}  // namespace

void add_parameter_flags(CLI::App& command, Settings& settings,
                         bool (*is_offered)(const Parameter&)) {
    for (const auto& entry : parameters()) {
        if (is_offered != nullptr && !is_offered(entry)) continue;
        if (entry.is_switch()) {
            const auto store = [&](std::int64_t count) {
                add_setting(settings, entry.key, count > 0 ? "true" : "false");
            };
            command.add_flag_function(flag_names(entry), store, entry.help)->group(entry.group);
            continue;
        }
        add_value_flag(command, flag_names(entry), entry.key, entry.help, settings)
            ->type_name(value_name(entry))
            ->group(entry.group);
        if (entry.key != "neighbors") continue;
        add_value_flag(command, "--fan_out,--fan-out", fan_out_key,
                       "The same in DGL's and ARGO's order, the input layer first: --fan_out 10,5 "
                       "is --neighbors 5,10.",
                       settings)
            ->type_name(value_name(entry))
            ->group(entry.group);
    }
}

}  // namespace edgewise::cli
