#include <iostream>

#include "app/cli/completion.h"
#include "app/cli/console.h"
#include "app/cli/context.h"
#include "app/cli/reference.h"
#include "core/base/build_info.h"
#include "core/base/system.h"

namespace edgewise::cli {
namespace {

/// CLI11 reports a missing command or argument even if the cause is a mistyped word, so any unknown
/// words are reported instead.
std::string explain_usage_error(const CLI::App& app, const CLI::ParseError& error) {
    std::string command = app.get_name();
    for (const auto* level = &app; !level->get_subcommands().empty();) {
        level = level->get_subcommands().front();
        command += " " + level->get_name();
    }
    const auto unknown = app.remaining(true);
    return tr("%1. See '%2 --help'.",
              unknown.empty() ? error.what() : tr("Not understood: %1", join(unknown, " ")),
              command);
}

int run_command_line(int argc, char** argv) {
    CLI::App app("Trains graph neural networks, fast, and records what it costs.", "edgewise");
    app.set_version_flag("--version", "Edgewise " + build_info().version);
    app.require_subcommand(0, 1);
    Context context;
    context.add_shared_options(app);
    add_train_commands(app, context);
    add_search_command(app, context);
    add_queue_commands(app, context);
    add_predict_command(app, context);
    add_data_commands(app, context);
    add_partition_command(app, context);
    add_run_commands(app, context);
    add_bench_commands(app, context);
    add_verify_commands(app, context);
    add_system_commands(app, context);
    bool as_man_page = false;
    app.add_subcommand("reference", "Print every command and setting, as Markdown.")
        ->callback([&] {
            std::cout << (as_man_page ? reference_as_man_page(app) : reference_as_markdown(app));
        })
        ->add_flag("--man", as_man_page, "As a man page.");

    // Completion is handled before parsing, since an unfinished command line would not parse.
    if (argc > 1 && std::string_view(argv[1]) == "--complete") {
        for (const auto& word : completions(app, std::vector<std::string>(argv + 2, argv + argc)))
            print_result(word);
        return Success;
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw InputError(explain_usage_error(app, error));
    }
    if (app.get_subcommands().empty()) {
        if (has_display()) open_workbench(context);
        std::cout << app.help();
    }
    if (!std::cout.flush()) throw Error(tr("Cannot write to standard output."));
    return context.exit_status;
}

int fail(const std::exception& error, ExitStatus status) {
    print_message("edgewise: " + describe(error));
    return status;
}

}  // namespace
}  // namespace edgewise::cli

int main(int argc, char** argv) {
    using namespace edgewise;
    try {
        return cli::run_command_line(argc, argv);
    } catch (const Cancelled& error) {
        return cli::fail(error, cli::Interrupted);
    } catch (const InputError& error) {
        return cli::fail(error, cli::BadInput);
    } catch (const std::exception& error) {
        return cli::fail(error, cli::WorkFailed);
    }
}
