#include <thread>

#include "app/cli/console.h"
#include "app/cli/dry_runs.h"
#include "app/cli/import_flags.h"
#include "app/cli/parameter_flags.h"
#include "app/cli/run_choice.h"
#include "core/experiment/settings/grid_toml.h"
#include "core/runs/analysis/comparison_tables.h"
#include "core/runs/queue/dispatcher.h"
#include "core/runs/queue/submit.h"
#include "core/runs/workspace/runs.h"

namespace edgewise::cli {
namespace {

struct QueueOptions {
    std::string file;
    Grid grid;
    ImportFlags import;
    RunChoice choice;
    std::optional<std::int64_t> jobs;
    std::int64_t position = 1;
    bool is_dry = false;
    bool in_background = false;
    bool all = false;
    bool kill = false;
};

void list_queued_runs(Context& context) {
    const auto runs = list_queue(context.workspace());
    std::map<RunId, std::string> reasons;
    for (const auto& decision :
         plan_queue(runs, queue_status(context.workspace()), QueueMachine::detect()))
        reasons[decision.run] = decision.reason_to_wait;
    Json result = Json::array();
    std::vector<Row> rows{
        {"run", "state", "dataset", "sampler", "seed", "device", "epochs", "left", "note"}};
    for (const auto& run : runs) {
        const auto& reason = reasons[run.id];
        const auto& left = run.seconds_left;
        result.emplace_back(run_brief_json(run))
            .update({{"cpus", run.allotment.cpus},
                     {"gpus", run.allotment.gpus},
                     {"seconds_left", left},
                     {"reason", text_or_null(reason)}});
        rows.push_back({run.name, state_name(run.state), run.config.dataset, run.config.sampler,
                        to_text(run.config.seed), allotment_text(run.allotment),
                        epoch_progress_text(run), left ? readable_duration(*left) : "",
                        reason + run.error});
    }
    context.report(result, [&] { print_table(rows); });
}

void start_in_background(const Workspace& workspace) {
    pause_queue(workspace, false);
    serve_queue_detached(workspace);
}

void report_queued(Context& context, std::span<const RunId> ids, bool start) {
    const auto& workspace = context.workspace();
    if (start) start_in_background(workspace);
    const auto names = names_of(load_runs(workspace, ids));
    context.report({{"runs", names}}, [&] { print_result(tr("Queued %1.", join(names))); });
    if (const auto status = queue_status(workspace);
        !start && (status.is_paused || !status.is_served))
        print_message(
            tr("To train: %1", command_in(workspace.root(), {"edgewise", "queue", "run"})));
}

void add_to_queue(Context& context, const QueueOptions& options) {
    auto grid = options.grid;
    if (!options.file.empty()) grid.merge(read_grid_file(options.file));
    grid = options.import.with_datasets_imported(context.workspace(), grid);
    if (options.is_dry) {
        report_dry_runs(context, grid);
    } else {
        report_queued(context, submit_to_queue(context.workspace(), grid, console_progress()),
                      options.in_background);
    }
}

/// Runs the queue until nothing is left to train, and reports when each run starts and ends.
class QueueFollower {
public:
    explicit QueueFollower(const Workspace& workspace)
        : workspace_(workspace), dispatcher_(workspace) {}

    std::vector<RunRecord> follow() {
        for (bool goes_on = true; goes_on;) {
            const auto request = interruption();
            if (request == StopRequest::None) dispatcher_.start_what_fits();
            if (request != std::exchange(obeyed_, request)) halt_queue(workspace_, request);
            goes_on = take_news();
            if (goes_on) std::this_thread::sleep_for(dispatch_interval);
        }
        std::erase_if(runs_, [&](const RunRecord& run) { return !followed_.contains(run.id); });
        return runs_;
    }

private:
    bool take_news() {
        auto changes =
            read_run_changes(workspace_, cursor_, std::numeric_limits<std::int64_t>::max());
        for (const auto& run : changes.runs) announce(run);
        apply_run_changes(std::move(changes), runs_);
        std::int64_t waiting = 0;
        std::vector<std::string> started;
        for (const auto& run : runs_) {
            if (run.is_waiting) ++waiting;
            if (run.queue_place > 0 && run.is_active() && !run.is_waiting)
                started.push_back(run.name + " " + epoch_progress_text(run));
        }
        show_status(tr("%1 waiting; %2", waiting, join(started)), -1);
        return !started.empty() || (waiting > 0 && !queue_status(workspace_).is_paused);
    }

    void announce(const RunRecord& run) {
        if (run.queue_place > 0 && run.is_active()) followed_.try_emplace(run.id, RunState::Queued);
        const auto known = followed_.find(run.id);
        if (known == followed_.end() || std::exchange(known->second, run.state) == run.state)
            return;
        auto detail = run.is_active() ? allotment_text(run.allotment) : to_text(run.error);
        if (run.state == RunState::Finished)
            detail = tr("test %1", run.metric().text(run.best.test));
        print_message(tr("%1 %2  %3", run.name, state_name(run.state), detail));
    }

    const Workspace& workspace_;
    Dispatcher dispatcher_;
    RunCursor cursor_;
    std::vector<RunRecord> runs_;
    std::map<RunId, RunState> followed_;
    StopRequest obeyed_ = StopRequest::None;
};

void print_summary(const Workspace& workspace, std::vector<RunRecord> runs) {
    if (runs.empty()) print_result(tr("The queue is empty."));
    std::erase_if(runs, [](const RunRecord& run) {
        return run.is_search && run.state != RunState::Finished;
    });
    if (runs.empty()) return;
    const auto comparison = compare_runs(workspace, runs);
    print_table(summary_table(comparison));
    if (const auto line = describe_winner(comparison); !line.empty()) print_result(line);
}

void run_queue(Context& context, const QueueOptions& options) {
    const auto& workspace = context.workspace();
    if (options.jobs) set_side_by_side(workspace, *options.jobs);
    if (options.in_background) {
        start_in_background(workspace);
        context.report({{"waiting", count_waiting_runs(workspace)}},
                       [&] { print_result(tr("The queue is running in the background.")); });
        return;
    }
    pause_queue(workspace, false);
    catch_interrupts();
    const auto runs = QueueFollower(workspace).follow();
    // A run that was added at the last moment relies on this process to start it.
    if (interruption() == StopRequest::None && count_waiting_runs(workspace) > 0)
        serve_queue_detached(workspace);
    Json result = Json::array();
    for (const auto& run : runs) result.push_back(run_brief_json(run));
    context.report(result, [&] { print_summary(workspace, runs); });
    const auto has = [&](RunState state) {
        return std::ranges::count(runs, state, &RunRecord::state) > 0;
    };
    if (has(RunState::Failed) || has(RunState::Lost)) context.exit_status = WorkFailed;
    if (interruption() == StopRequest::None) return;
    context.exit_status = Interrupted;
    print_message(tr("The queue is paused. 'edgewise queue resume RUN' puts a stopped run back."));
}

void cancel(Context& context, const QueueOptions& options) {
    auto runs = options.all ? active_runs(context.workspace()) : options.choice.runs(context);
    if (options.all) std::erase_if(runs, [](const RunRecord& run) { return run.queue_place == 0; });
    stop_runs(context.workspace(), runs,
              options.kill ? StopRequest::Kill : StopRequest::WithCheckpoint);
    context.report({{"cancelled", names_of(runs)}},
                   [&] { print_result(tr("Runs cancelled: %1.", runs.size())); });
}

void resume_queued(Context& context, const QueueOptions& options) {
    const auto runs = options.choice.runs(context);
    for (const auto& run : runs) resume_in_queue(context.workspace(), run);
    report_queued(context, ids_of(runs), options.in_background);
}

void retry(Context& context, const QueueOptions& options) {
    std::vector<RunId> ids;
    for (const auto& run : options.choice.runs(context))
        ids.push_back(retry_in_queue(context.workspace(), run));
    report_queued(context, ids, options.in_background);
}

void move(Context& context, const QueueOptions& options) {
    move_in_queue(context.workspace(), options.choice.runs(context), options.position - 1);
    list_queued_runs(context);
}

}  // namespace

void add_queue_commands(CLI::App& app, Context& context) {
    auto& queue = context.add_group(app, "queue",
                                    "Train grids and seeds, one after another or side by side.");
    const auto add_start_flag = [](CLI::App& command, QueueOptions& options) {
        command.add_flag("--start", options.in_background, "Start the queue in the background.");
    };

    auto [adder, add_options] = context.add_command(
        queue, "add", "Queue a run for each combination of values, and each seed.", add_to_queue);
    adder.add_option("CONFIG", add_options.file, "A TOML file of settings. Flags override it.");
    adder.footer(
        "Several values make a grid: --lr 0.01,0.003, or --neighbors 5,10 --neighbors 10,10.");
    add_start_flag(adder, add_options);
    adder.add_flag("--dry-run", add_options.is_dry,
                   "Only measure a few steps of each configuration.");
    add_options.import.add_to(adder);
    add_grid_flags(adder, add_options.grid);

    auto [runner, run_options] =
        context.add_command(queue, "run", "Train what is queued, and wait for it.", run_queue);
    runner.add_option(
        "--jobs,-j", run_options.jobs,
        "How many runs may train at once, if their cores are automatic. The queue remembers this.");
    runner.add_flag("--detach", run_options.in_background,
                    "Run the queue in the background, and return at once.");

    context.add_action(queue, "list", "List the queue's runs, and why they wait.",
                       [&] { list_queued_runs(context); });
    auto [canceller, cancel_options] =
        add_run_command(context, queue, "cancel",
                        "Cancel waiting runs, and stop others with a checkpoint.", cancel);
    canceller.add_flag("--all", cancel_options.all, "All of the queue's runs.");
    canceller.add_flag("--kill", cancel_options.kill, "Stop at once, without a new checkpoint.");
    std::apply(add_start_flag,
               add_run_command(context, queue, "resume",
                               "Queue runs to go on from their checkpoints.", resume_queued));
    std::apply(add_start_flag, add_run_command(context, queue, "retry",
                                               "Queue new runs with the same settings.", retry));
    auto [mover, move_options] =
        add_run_command(context, queue, "move", "Move waiting runs to the front.", move);
    mover
        .add_option("--to", move_options.position,
                    "Move them to this position instead. 1 is the front.")
        ->check(CLI::Range(1, 1'000'000));

    context.add_action(queue, "pause", "Start no more runs until 'queue run'.", [&] {
        pause_queue(context.workspace(), true);
        list_queued_runs(context);
    });
    context.add_action(queue, "clear", "Take runs that have ended off the list.", [&] {
        clear_ended_runs(context.workspace());
        list_queued_runs(context);
    });
    // The background process. An empty group hides it from help.
    context
        .add_action(queue, "serve", "Start waiting runs.",
                    [&] { serve_queue(context.workspace()); })
        .group("");
}

}  // namespace edgewise::cli
