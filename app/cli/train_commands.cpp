#include <algorithm>

#include "app/cli/console.h"
#include "app/cli/context.h"
#include "app/cli/training_report.h"
#include "core/experiment/config_files.h"
#include "core/experiment/parameter.h"
#include "core/launch/submit.h"
#include "core/launch/supervisor.h"
#include "core/launch/tuning_plan.h"
#include "core/workspace/runs.h"
#include "core/workspace/summaries.h"

namespace edgewise::cli {
namespace {

struct TrainOptions {
    /// A configuration file, or the run to resume.
    std::string subject;
    Settings settings;
};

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

void add_parameter_flags(CLI::App& command, Settings& settings, bool for_resume) {
    for (const auto& entry : parameters()) {
        if (for_resume && !entry.may_change_on_resume) continue;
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

void train(Context& context, const TrainOptions& options) {
    auto settings = options.settings;
    if (!options.subject.empty()) settings.merge(read_settings_file(options.subject));
    train_and_report(context, submit(context.workspace(), settings, console_progress()));
}

void tune(Context& context, const TrainOptions& options) {
    auto settings = options.settings;
    if (!options.subject.empty()) settings.merge(read_settings_file(options.subject));
    train(context, {{}, with_trials(settings)});
}

void train_demo(Context& context, const TrainOptions& options) {
    train(context, {{}, demo_settings(context.workspace(), options.settings, console_progress())});
}

void resume(Context& context, const TrainOptions& options) {
    const auto run = find_run(context.workspace(), options.subject);
    submit_resume(context.workspace(), run, options.settings);
    train_and_report(context, {run.id});
}

}  // namespace

void add_train_commands(CLI::App& app, Context& context) {
    auto [demo, demo_options] =
        context.add_command(app, "demo", "Generate a graph and train on it.", train_demo);
    add_parameter_flags(demo, demo_options.settings, false);

    auto [fresh, fresh_options] = context.add_command(app, "train", "Train a model.", train);
    fresh.add_option("CONFIG", fresh_options.subject,
                     "A TOML file of settings. Flags override it.");
    add_parameter_flags(fresh, fresh_options.settings, false);

    auto [tuner, tuner_options] = context.add_command(
        app, "tune", "Train a model, and find the fastest use of the cores meanwhile.", tune);
    tuner.add_option("CONFIG", tuner_options.subject,
                     "A TOML file of settings. Flags override it.");
    add_parameter_flags(tuner, tuner_options.settings, false);

    auto [again, again_options] =
        context.add_command(app, "resume", "Continue a run from its last checkpoint.", resume);
    again.add_option("RUN", again_options.subject, "The run's name or number.")->required();
    add_parameter_flags(again, again_options.settings, true);

    // How the workbench starts a supervisor that outlives it. An empty group hides it from help.
    auto [hidden, queued] =
        context.add_command(app, "supervise", "Train runs that are queued.", train_and_report);
    hidden.group("")->add_option("RUN", queued)->required();
}

}  // namespace edgewise::cli
