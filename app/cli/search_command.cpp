#include "app/cli/search_command.h"

#include "app/cli/console.h"
#include "app/cli/import_flags.h"
#include "app/cli/parameter_flags.h"
#include "app/cli/training_report.h"
#include "core/base/atomic_file.h"
#include "core/experiment/settings/grid_toml.h"
#include "core/runs/analysis/comparison_tables.h"
#include "core/runs/search/search_report.h"
#include "core/runs/search/search_request.h"
#include "core/runs/search/search_supervisor.h"
#include "core/runs/search/winner.h"
#include "core/runs/workspace/outputs.h"

namespace edgewise::cli {
namespace {

struct SearchOptions {
    std::string file;
    SearchRequest request;
    std::vector<std::string> varied;
    std::optional<std::string> budget;
    std::filesystem::path out;
    ImportFlags import;
};

void print_winner(const Workspace& workspace, const SearchRecord& search) {
    const auto runs = runs_of_winner(workspace, search);
    if (runs.empty()) return;
    print_result("");
    print_results(workspace, runs);
    const auto file = settings_file_of_winner(workspace, search);
    if (std::filesystem::exists(file)) {
        print_result("");
        print_result("# " + tr("The winner's settings, in %1", file));
        const auto text = read_text_file(file);
        for (const auto line : split(text, '\n')) print_result(to_text(line));
    }
    print_result(
        tr("To predict: %1", command_in(workspace.root(), {"edgewise", "predict", runs.front().name,
                                                           "--out", "predictions.csv"})));
}

SearchRequest request_of(const Workspace& workspace, const SearchOptions& options) {
    auto request = options.request;
    Grid varied;
    for (const auto& text : options.varied) add_ranges(varied, text);
    for (const auto& [key, values] : varied) {
        if (!request.settings.emplace(key, values).second)
            throw InputError(tr("%1 is both fixed by its flag and named in --vary.", key));
    }
    auto budget = options.budget;
    if (!options.file.empty()) {
        auto file = read_search_file(options.file);
        request.settings.merge(file.settings);
        if (!budget && !file.budget.empty()) budget = file.budget;
    }
    if (budget) request.budget_seconds = parse_budget(*budget);
    request = checked_request(request);
    request.settings = options.import.with_datasets_imported(workspace, request.settings);
    // Folds ask for all splits, of which a search takes the first.
    request.settings.erase("splits");
    return request;
}

void search(Context& context, const SearchOptions& options) {
    const Stopwatch clock;
    const auto& workspace = context.workspace();
    workspace.check_writable();
    const auto request = request_of(workspace, options);
    if (!options.out.empty() && !options.file.empty() &&
        weakly_canonical(absolute(options.out)) == std::filesystem::canonical(options.file))
        throw InputError(tr("--out would replace %1, which describes the search.", options.file));
    check_outputs(workspace, {.paths = {options.out}, .is_experiment = true});
    // Opened first, so that a bad path is refused before the search.
    std::optional<AtomicFile> out;
    if (!options.out.empty()) out.emplace(options.out);
    const auto run = search_and_report(
        context, submit_search(workspace, request, console_progress(), clock.seconds()));
    if (!out || run.state != RunState::Finished) return;
    out->write(read_text_file(settings_file_of_winner(workspace, load_search(workspace, run.id))));
    out->commit();
}

}  // namespace

void report_search(Context& context, const RunRecord& run, Trials trials) {
    const auto& workspace = context.workspace();
    context.report(search_json(workspace, run), [&] {
        const auto search = as_reported(load_search(workspace, run.id), run);
        if (trials == Trials::Listed) {
            print_table(trials_table(search, run.metric()));
            print_result("");
        }
        print_result(tr("%1: %2 after %3, with %4.", run.name, state_name(run.state),
                        readable_duration(run.seconds), count_trials(search)));
        if (!search.request.is_random && !search.trials.empty() && search.trials.front().valid) {
            print_result(tr("The first trial, the default recipe, had a validation %1 of %2.",
                            run.metric().title, run.metric().text(search.trials.front().valid)));
        }
        if (const auto line = describe_importance(search.importance); !line.empty())
            print_result(line);
        if (!search.finalists.empty()) {
            print_result("");
            print_table(finalists_table(search, run.metric()));
        }
        print_winner(workspace, search);
    });
}

RunRecord search_and_report(Context& context, RunId id) {
    catch_interrupts();
    const auto& workspace = context.workspace();
    TrainingReport report;
    const auto ended = supervise(
        workspace, {&id, 1},
        {[&](const auto& run, const auto& news) { report.show(run, news); }, interruption},
        search_or_train);
    if (ended.empty()) throw Cancelled();
    const auto& run = ended.front();
    report_search(context, run, Trials::Counted);
    if (run.state == RunState::Failed) throw Error(tr("%1 failed. %2", run.name, run.error));
    if (run.state == RunState::Cancelled) {
        context.exit_status = Interrupted;
        print_message(
            tr("To go on: %1", command_in(workspace.root(), {"edgewise", "resume", run.name})));
    }
    return run;
}

void add_search_command(CLI::App& app, Context& context) {
    auto [command, options] = context.add_command(
        app, "search", "Find the model and settings with the best score, within a time budget.",
        search);
    auto& request = options.request;
    command.add_option("CONFIG", options.file,
                       "A TOML file of settings, lists, ranges and a budget. Flags override it.");
    command
        .add_option("--budget", options.budget,
                    "How long the whole search may take, such as 90s, 10m or 2h. Unless it or "
                    "--trials is set, 10m.")
        ->type_name("TIME");
    command
        .add_option("--trials", request.trials,
                    "The most configurations to try. The same command then finds the same winner.")
        ->type_name("N")
        ->check(CLI::PositiveNumber);
    command
        .add_option("--vary", options.varied,
                    "A setting's range or list, as in lr=1e-4..1e-1:log or model=gcn,gat. It may "
                    "be repeated.")
        ->type_name("KEY=VALUES")
        ->allow_extra_args(false);
    command.add_flag("--vary-only", request.varies_only_named,
                     "Vary only the settings that you name, instead of the default space as well.");
    command
        .add_option("--jobs,-j", request.jobs,
                    "How many trials may train at once. Unless set, one on each free core or GPU.")
        ->type_name("N")
        ->check(CLI::PositiveNumber);
    command.add_flag("--random", request.is_random,
                     "Try random configurations and train each to its end, as a baseline.");
    command.add_option("--out", options.out, "Also write the winner's settings to this TOML file.")
        ->type_name("FILE");
    command.footer(
        "Any other flag fixes its setting. --seeds sets how often each finalist is repeated.");
    options.import.add_to(command);
    add_range_flags(command, request.settings,
                    [](const Parameter& entry) { return entry.key != "trials"; });
    // These are only accepted so that they can be refused with a reason.
    for (const auto* flag : {"--search", "--trial-steps", "--stop-after", "--use-tuned"})
        command.get_option(flag)->group("");
}

}  // namespace edgewise::cli
