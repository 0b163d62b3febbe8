#include "app/cli/context.h"

#include <iostream>

#include "app/cli/console.h"
#include "core/machine/memory.h"
#include "core/machine/spilling.h"

namespace edgewise::cli {

void Context::add_shared_options(CLI::App& command) {
    command
        .add_option("--workspace", workspace_root_,
                    "The workspace folder. By default, $EDGEWISE_WORKSPACE, or edgewise in the XDG "
                    "data folder.")
        ->type_name("DIR");
    command.add_flag("--json", json_, "Print the result as JSON.");
}

CLI::App& Context::add_action(CLI::App& parent, const std::string& name, const std::string& summary,
                              std::function<void()> action) {
    auto& command = *parent.add_subcommand(name, summary);
    add_shared_options(command);
    command.callback(std::move(action));
    return command;
}

CLI::App& Context::add_group(CLI::App& parent, const std::string& name,
                             const std::string& summary) {
    auto& group = *parent.add_subcommand(name, summary)->require_subcommand(1);
    add_shared_options(group);
    return group;
}

void Context::add_memory_limit(CLI::App& command) {
    command
        .add_option_function<std::string>(
            "--memory-limit", [](const std::string& size) { limit_memory(memory_limit_in(size)); },
            "The most memory to hold, such as 8GiB. Larger data is worked on from disk. By "
            "default, $EDGEWISE_MEMORY_LIMIT, or all that the machine or its cgroup has.")
        ->type_name("SIZE");
}

std::filesystem::path Context::workspace_root() const {
    return workspace_root_.empty() ? Workspace::default_root()
                                   : std::filesystem::path(workspace_root_);
}

const Workspace& Context::workspace() {
    if (!workspace_) spill_into(workspace_.emplace(workspace_root()).root());
    return *workspace_;
}

void Context::report(const Json& result, const std::function<void()>& print_readable) const {
    clear_status();
    if (json_) {
        std::cout << json_text(result, 2) << '\n';
    } else {
        print_readable();
    }
}

}  // namespace edgewise::cli
