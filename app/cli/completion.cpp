#include "app/cli/completion.h"

#include <algorithm>

#include "app/cli/reference.h"
#include "core/runs/workspace/runs.h"

namespace edgewise::cli {
namespace {

using Candidates = std::vector<std::string>;

Candidates values_of(const CLI::Option& option, const std::filesystem::path& workspace) {
    Candidates values;
    if (is_one_of(option.get_name(), {"--dataset", "DATASET"})) {
        for (const auto& info : Workspace::datasets_in(workspace).list().datasets)
            values.push_back(info.name);
    } else if (option.get_name() == "RUN") {
        if (!Workspace::exists_in(workspace)) return {};
        for (const auto& run : list_runs(Workspace(workspace))) values.push_back(run.name);
    } else if (const auto type = option.get_type_name(); type.find('|') != std::string::npos) {
        for (const auto choice : split(type, '|')) {
            // A word in capitals is a placeholder, not a choice.
            if (lowercase(choice) == choice) values.emplace_back(choice);
        }
    }
    return values;
}

Candidates candidates_in(const CLI::App& command, std::span<const std::string> words,
                         const std::filesystem::path& workspace) {
    const auto* flag = words.size() > 1 && words.end()[-2].starts_with('-')
                           ? command.get_option_no_throw(words.end()[-2])
                           : nullptr;
    if (flag != nullptr && flag->get_items_expected_max() > 0) return values_of(*flag, workspace);

    Candidates found;
    if (words.back().starts_with('-')) {
        for (const auto* option : command.get_options()) {
            if (option->get_group().empty()) continue;
            for (const auto& name : option->get_lnames()) {
                if (name.find('_') == std::string::npos) found.push_back("--" + name);
            }
        }
        return found;
    }
    for (const auto* child : visible_commands(command)) found.push_back(child->get_name());
    const auto arguments =
        command.get_options([](const auto* option) { return option->get_positional(); });
    return arguments.empty() ? found : values_of(*arguments.front(), workspace);
}

}  // namespace

std::vector<std::string> completions(const CLI::App& app, std::span<const std::string> words) {
    if (words.empty()) return {};
    const auto* command = &app;
    auto workspace = Workspace::default_root();
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        if (words[at] == "--workspace") {
            workspace = words[++at];
            continue;
        }
        const auto children = visible_commands(*command);
        const auto child = std::ranges::find(children, words[at], &CLI::App::get_name);
        if (child != children.end()) command = *child;
    }
    auto found = candidates_in(*command, words, workspace);
    std::erase_if(found, [&](const auto& word) { return !word.starts_with(words.back()); });
    return found;
}

}  // namespace edgewise::cli
