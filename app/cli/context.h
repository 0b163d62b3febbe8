#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>
#include <optional>

#include "core/base/json.h"
#include "core/runs/workspace/workspace.h"

namespace edgewise::cli {

enum ExitStatus : std::uint8_t { Success = 0, WorkFailed = 1, BadInput = 2, Interrupted = 130 };

/// What all commands share: `--workspace`, `--json` and the exit status.
class Context {
public:
    void add_shared_options(CLI::App& command);

    /// Adds a command. Bind its flags to the returned Options, which `action` later receives.
    template <typename Options>
    std::pair<CLI::App&, Options&> add_command(CLI::App& parent, const std::string& name,
                                               const std::string& summary,
                                               void (*action)(Context&, const Options&)) {
        const auto options = std::make_shared<Options>();
        return {
            add_action(parent, name, summary, [this, action, options] { action(*this, *options); }),
            *options};
    }
    CLI::App& add_action(CLI::App& parent, const std::string& name, const std::string& summary,
                         std::function<void()> action);

    /// Adds a command that only has subcommands.
    CLI::App& add_group(CLI::App& parent, const std::string& name, const std::string& summary);

    /// For commands that work on a dataset without training, which has a setting of that name.
    static void add_memory_limit(CLI::App& command);

    std::filesystem::path workspace_root() const;
    const Workspace& workspace();

    bool wants_json() const { return json_; }
    /// Prints the result as JSON if that was asked for, and otherwise calls `print_readable`.
    void report(const Json& result, const std::function<void()>& print_readable) const;

    ExitStatus exit_status = Success;

private:
    std::string workspace_root_;
    bool json_ = false;
    std::optional<Workspace> workspace_;
};

void add_data_commands(CLI::App& app, Context& context);
void add_train_commands(CLI::App& app, Context& context);
void add_search_command(CLI::App& app, Context& context);
void add_predict_command(CLI::App& app, Context& context);
void add_result_commands(CLI::App& app, Context& context);
void add_partition_command(CLI::App& app, Context& context);
void add_verify_commands(CLI::App& app, Context& context);
void add_run_commands(CLI::App& app, Context& context);
void add_compare_commands(CLI::App& app, CLI::App& runs, Context& context);
void add_housekeeping_commands(CLI::App& runs, Context& context);
void add_queue_commands(CLI::App& app, Context& context);
void add_bench_commands(CLI::App& app, Context& context);
void add_loader_command(CLI::App& bench, Context& context);
void add_system_commands(CLI::App& app, Context& context);

/// Replaces this process with the workbench.
[[noreturn]] void open_workbench(const Context& context);

}  // namespace edgewise::cli
