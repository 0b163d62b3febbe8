#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "app/cli/console.h"
#include "app/cli/dry_runs.h"
#include "app/cli/import_flags.h"
#include "app/cli/parameter_flags.h"
#include "app/cli/search_command.h"
#include "app/cli/training_report.h"
#include "core/experiment/settings/grid_toml.h"
#include "core/runs/launch/supervisor.h"
#include "core/runs/launch/tuning_plan.h"
#include "core/runs/queue/dispatcher.h"
#include "core/runs/queue/submit.h"
#include "core/runs/search/search_request.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise::cli {
namespace {

struct TrainOptions {
    std::string file;
    Settings settings;
    bool is_dry = false;
    ImportFlags import = {};
};

struct ResumeOptions {
    std::string run;
    Settings settings;
    std::optional<std::string> budget;
    std::optional<std::int64_t> jobs;
    std::optional<std::int64_t> trials;
};

struct SuperviseOptions {
    std::vector<RunId> runs;
    int parent = 0;
};

void train_and_report(Context& context, const std::vector<RunId>& ids) {
    catch_interrupts();
    const auto& workspace = context.workspace();
    TrainingReport report;
    const auto runs = supervise(
        workspace, ids,
        {[&](const auto& run, const auto& news) { report.show(run, news); }, interruption});
    if (runs.empty()) throw Cancelled();
    context.report(runs_json(workspace, runs), [&] { print_results(workspace, runs); });

    if (const auto failed = std::ranges::find(runs, RunState::Failed, &RunRecord::state);
        failed != runs.end()) {
        throw Error(tr("Run %1 failed. %2", failed->name, failed->error));
    }
    for (const auto& run : runs) {
        if (run.state != RunState::Cancelled) continue;
        const bool planned = run.config.stop_after > 0 && run.stop_request == StopRequest::None &&
                             interruption() == StopRequest::None;
        if (!planned) context.exit_status = Interrupted;
        if (run.steps_done == 0) continue;
        print_message(tr("Stopped after step %1. To go on from the last checkpoint: %2",
                         run.steps_done,
                         command_in(workspace.root(), {"edgewise", "resume", run.name})));
    }
}

Settings with_file_settings(const TrainOptions& options) {
    return options.file.empty() ? options.settings
                                : read_settings_file(options.file, options.settings);
}

void train(Context& context, const TrainOptions& options) {
    if (!options.is_dry) context.workspace().check_writable();
    const auto settings =
        options.import.with_dataset_imported(context.workspace(), with_file_settings(options));
    if (options.is_dry) {
        report_dry_runs(context, grid_of(settings));
    } else {
        train_and_report(context, submit(context.workspace(), settings, console_progress()));
    }
}

void tune(Context& context, const TrainOptions& options) {
    train(context, {{}, with_trials(with_file_settings(options)), false, options.import});
}

void train_demo(Context& context, const TrainOptions& options) {
    const auto& workspace = context.workspace();
    const auto settings =
        demo_settings(workspace, options.import.with_dataset_imported(workspace, options.settings),
                      console_progress());
    train_and_report(context, submit(workspace, settings, console_progress()));
}

void resume(Context& context, const ResumeOptions& options) {
    const auto run = find_run(context.workspace(), options.run);
    if (!run.is_search) {
        if (options.budget || options.jobs)
            throw InputError(
                tr("--budget and --jobs are for a search, and %1 is not one.", run.name));
        auto settings = options.settings;
        if (options.trials) add_setting(settings, "trials", std::to_string(*options.trials));
        submit_resume(context.workspace(), run, settings);
        train_and_report(context, {run.id});
        return;
    }
    SearchChanges changes{.jobs = options.jobs, .settings = options.settings};
    if (options.budget) changes.seconds = parse_budget(*options.budget);
    changes.trials = options.trials;
    submit_resumed_search(context.workspace(), run, changes);
    search_and_report(context, run.id);
}

void supervise_queued(Context& context, const SuperviseOptions& options) {
    if (options.parent != 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (::getppid() != options.parent) throw Cancelled();
    }
    if (load_run(context.workspace(), options.runs.front()).is_search) {
        search_and_report(context, options.runs.front());
    } else {
        train_and_report(context, options.runs);
    }
}

}  // namespace

void add_train_commands(CLI::App& app, Context& context) {
    auto [demo, demo_options] =
        context.add_command(app, "demo", "Generate a graph and train on it.", train_demo);
    add_parameter_flags(demo, demo_options.settings);

    auto [fresh, fresh_options] = context.add_command(app, "train", "Train a model.", train);
    fresh.add_option("CONFIG", fresh_options.file, "A TOML file of settings. Flags override it.");
    fresh.add_flag("--dry-run", fresh_options.is_dry,
                   "Only measure a few steps, and record nothing.");
    fresh_options.import.add_to(fresh);
    add_parameter_flags(fresh, fresh_options.settings);

    auto [tuner, tuner_options] = context.add_command(
        app, "tune", "Train a model while searching for the fastest way to use the cores.", tune);
    tuner.add_option("CONFIG", tuner_options.file, "A TOML file of settings. Flags override it.");
    tuner_options.import.add_to(tuner);
    add_parameter_flags(tuner, tuner_options.settings);

    auto [again, again_options] = context.add_command(
        app, "resume", "Continue a run from its last checkpoint, or a search.", resume);
    again.add_option("RUN", again_options.run, "The run's name or number.")->required();
    again
        .add_option("--budget", again_options.budget,
                    "For a search: how long to search from now on, such as 10m.")
        ->type_name("TIME");
    again
        .add_option("--jobs,-j", again_options.jobs,
                    "For a search: how many trials may train at once.")
        ->type_name("N")
        ->check(CLI::PositiveNumber);
    // A search may have more trials than the tuner's setting of the same name allows.
    again
        .add_option("--trials,--n_search", again_options.trials,
                    "For a tuned run or a search: how many trials it has in all.")
        ->type_name("N")
        ->take_last();
    add_parameter_flags(again, again_options.settings, [](const Parameter& entry) {
        return entry.may_change_on_resume && entry.key != "trials";
    });

    // The queue starts a supervisor with this command. An empty group hides it from help.
    auto [hidden, queued] =
        context.add_command(app, "supervise", "Train runs that are queued.", supervise_queued);
    hidden.group("")->add_option("RUN", queued.runs)->required();
    hidden.add_option(stop_with_flag, queued.parent);
}

}  // namespace edgewise::cli
