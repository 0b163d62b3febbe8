#include <iostream>

#include "app/cli/completion.h"
#include "app/cli/console.h"
#include "app/cli/context.h"
#include "app/cli/reference.h"
#include "core/base/build_info.h"
#include "core/base/system.h"
#include "core/experiment/catalogue/own_model.h"
#include "core/runs/launch/doctor.h"

namespace edgewise::cli {
namespace {

/// CLI11 reports a missing command or argument even if the cause is a mistyped word, so any unknown
/// words are reported instead.
std::string explain_usage_error(const CLI::App& app, const CLI::ParseError& error) {
    std::string command = app.get_name();
    const auto* last = &app;
    while (!last->get_subcommands().empty()) {
        last = last->get_subcommands().front();
        command += " " + last->get_name();
    }
    const auto unknown = app.remaining(true);
    auto hint =
        tr("%1. See '%2 --help'.",
           unknown.empty() ? error.what() : tr("Not understood: %1", join(unknown, " ")), command);
    const auto* model = last->get_option_no_throw("--model");
    if (unknown.empty() || model == nullptr || std::ranges::none_of(model->results(), is_own_model))
        return hint;
    return tr("%1 A keyword of your own model is given as --arg NAME=VALUE.", hint);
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
    add_result_commands(app, context);
    add_data_commands(app, context);
    add_partition_command(app, context);
    add_run_commands(app, context);
    add_bench_commands(app, context);
    add_verify_commands(app, context);
    add_system_commands(app, context);
    bool as_man_page = false;
    bool as_python = false;
    auto* reference =
        app.add_subcommand("reference", "Print every command and setting, as Markdown.");
    reference->add_flag("--man", as_man_page, "As a man page.");
    reference->add_flag("--python", as_python, "Only the settings, as the Python package's type.");
    reference->callback([&] {
        if (as_python) {
            std::cout << settings_as_python();
            return;
        }
        std::cout << (as_man_page ? reference_as_man_page(app) : reference_as_markdown(app));
    });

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
        if (has_display() && has_workbench()) open_workbench(context);
        std::cout << app.help();
    }
    if (!std::cout.flush()) throw Error(tr("Cannot write to standard output."));
    return context.exit_status;
}

int fail(const std::exception& error, ExitStatus status) {
    print_failure(describe(error));
    return status;
}

}  // namespace
}  // namespace edgewise::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only if the failure itself cannot be printed
int main(int argc, char** argv) {
    using namespace edgewise;
    cli::stop_with_reader_of_events();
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
