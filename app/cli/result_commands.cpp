#include "app/cli/console.h"
#include "app/cli/context.h"
#include "core/base/atomic_file.h"
#include "core/runs/launch/supervisor.h"
#include "core/runs/queue/submit.h"
#include "core/runs/results/explanation.h"
#include "core/runs/results/prediction_list.h"
#include "core/runs/results/report.h"
#include "core/runs/workspace/outputs.h"
#include "core/runs/workspace/runs.h"

namespace edgewise::cli {
namespace {

struct ReportFlags {
    std::string run;
    std::string out;
    std::string part;
    std::optional<std::string> output;
    std::vector<std::string> columns;
    bool trains_baselines = false;
};

struct ExplainFlags {
    std::string run;
    std::optional<std::string> node;
    std::optional<std::string> graph;
    std::vector<std::string> edge;
    std::optional<std::string> output;
    std::size_t top = 10;
};

void train_baselines(const Workspace& workspace, const Outcomes& outcomes) {
    for (const auto& baseline :
         baselines_of(outcomes.run(), outcomes.dataset().info(), list_runs(workspace))) {
        if (!baseline.needs_training()) continue;
        print_message(tr("Training the baseline: %1.", baseline.title));
        for (const auto& run :
             supervise(workspace, submit(workspace, baseline.settings, console_progress()),
                       {{}, interruption})) {
            if (run.state == RunState::Failed)
                throw Error(tr("Run %1 failed. %2", run.name, run.error));
        }
        console_progress().check_cancelled();
    }
}

/// Its first rows, after an empty line.
void print_first_rows(TextTable table, std::size_t most) {
    if (table.size() < 2) return;
    const auto others = table.size() - 1 - std::min(table.size() - 1, most);
    table.resize(table.size() - others);
    print_result("");
    print_table(table);
    if (others > 0) print_result(tr("and %1 more", grouped(std::int64_t(others))));
}

void print_report(const Outcomes& outcomes, const Report& report) {
    print_result(report.part.summary);
    print_first_rows(baseline_table(outcomes.run(), report.baselines), 10);
    if (!report.verdict.empty()) print_result(report.verdict);
    if (std::ranges::any_of(report.baselines, &Baseline::needs_training))
        print_result(tr("--baselines trains those with a dash."));
    print_first_rows(detail_table(outcomes, report.part), 15);
    for (const auto& breakdown : report.breakdowns)
        print_first_rows(breakdown_table(outcomes, breakdown), 15);
    print_first_rows(prediction_table(outcomes, std::span(report.worst_first)
                                                    .first(std::min<std::size_t>(
                                                        report.worst_first.size(), 10))),
                     10);
}

std::optional<std::int32_t> chosen_output(const Outcomes& outcomes,
                                          const std::optional<std::string>& name) {
    return name ? std::optional(output_named(outcomes, *name)) : std::nullopt;
}

void report_on_run(Context& context, const ReportFlags& flags) {
    const auto& workspace = context.workspace();
    const auto run = find_run(workspace, flags.run);
    check_outputs(workspace, {{flags.out}, {run.config.dataset}});
    std::optional<AtomicFile> page;
    if (!flags.out.empty()) page.emplace(flags.out);

    const auto progress = console_progress();
    const Outcomes outcomes(workspace, run, progress);
    ReportOptions options{{}, chosen_output(outcomes, flags.output), flags.columns};
    for (const auto role : {Role::Train, Role::Valid, Role::Test}) {
        if (role_name(bit_of(role)) == flags.part) options.part = role;
    }
    if (flags.trains_baselines) train_baselines(workspace, outcomes);
    const auto report = make_report(workspace, outcomes, options, progress);
    if (page) {
        page->write(report_html(outcomes, report, progress));
        page->commit();
    }
    auto json = report_json(outcomes, report);
    json["file"] = text_or_null(flags.out);
    context.report(json, [&] {
        page ? print_result(tr("Wrote %1.", flags.out)) : print_report(outcomes, report);
    });
}

std::vector<std::string> words_for_target(const ExplainFlags& flags, const RunRecord& run) {
    const auto targets = task_entry(run.config).targets;
    if (is_pair_of_nodes(targets) && !flags.edge.empty()) return flags.edge;
    const auto& id = targets == TargetKind::Graphs ? flags.graph : flags.node;
    if (!is_pair_of_nodes(targets) && id) return {*id};
    std::string flag = targets == TargetKind::Graphs ? "--graph ID" : "--node ID";
    if (is_pair_of_nodes(targets)) flag = "--edge SOURCE TARGET";
    throw InputError(tr("Run %1 is for %2.", run.name, task_entry(run.config).title),
                     tr("Say what to explain with %1.", flag));
}

void explain_answer(Context& context, const ExplainFlags& flags) {
    const auto run = find_run(context.workspace(), flags.run);
    const auto words = words_for_target(flags, run);
    const auto progress = console_progress();
    const Outcomes outcomes(context.workspace(), run, progress);
    const auto explanation =
        explain(outcomes, outcomes.find(words), chosen_output(outcomes, flags.output), progress);
    context.report(explanation_json(outcomes, explanation), [&] {
        print_result(explanation.headline);
        print_result(explanation.summary);
        print_first_rows(column_table(explanation, flags.top), flags.top);
        print_first_rows(neighbor_table(outcomes, explanation, flags.top), flags.top);
    });
}

void add_report_command(CLI::App& app, Context& context) {
    auto [command, flags] = context.add_command(
        app, "report", "Show where a run is right and wrong, by class, degree and column.",
        report_on_run);
    command.add_option("RUN", flags.run, "The run's name or number.")->required();
    command
        .add_option("--out", flags.out,
                    "Write one self-contained page, which also has the curves, the worst mistakes' "
                    "explanations and a map of the embeddings.")
        ->type_name("FILE.html");
    command.add_flag("--baselines", flags.trains_baselines,
                     "First train an MLP and label propagation, unless the workspace has them, to "
                     "show whether the graph helps.");
    command.add_option("--part", flags.part, "The part of the split to score. By default, test.")
        ->check(CLI::IsMember({"train", "valid", "test"}));
    command
        .add_option("--class,--target", flags.output,
                    "The class or quantity that the curves are for. By default, the positive or "
                    "the commonest class.")
        ->type_name("NAME");
    command
        .add_option("--by", flags.columns,
                    "Also give the scores by this column. Categories are always included.")
        ->type_name("COLUMN")
        ->allow_extra_args(false);
    Context::add_memory_limit(command);
}

void add_explain_command(CLI::App& app, Context& context) {
    auto [command, flags] = context.add_command(
        app, "explain", "Show which columns and neighbours led to one prediction.", explain_answer);
    command.add_option("RUN", flags.run, "The run's name or number.")->required();
    auto* node =
        command.add_option("--node", flags.node, "The node's ID or display name.")->type_name("ID");
    auto* graph =
        command.add_option("--graph", flags.graph, "For a task on whole graphs: the graph's ID.")
            ->type_name("ID")
            ->excludes(node);
    command
        .add_option("--edge", flags.edge,
                    "For links and edges: the two nodes of a held-out link, or of a labelled edge.")
        ->type_name("ID")
        ->expected(2)
        ->excludes(node, graph);
    command
        .add_option("--class,--target", flags.output,
                    "The class or quantity to explain. By default, the predicted class.")
        ->type_name("NAME");
    command
        .add_option("--top", flags.top, "How many columns and neighbours to list. Unless set, 10.")
        ->type_name("N")
        ->check(CLI::PositiveNumber);
    Context::add_memory_limit(command);
}

}  // namespace

void add_result_commands(CLI::App& app, Context& context) {
    add_report_command(app, context);
    add_explain_command(app, context);
}

}  // namespace edgewise::cli
