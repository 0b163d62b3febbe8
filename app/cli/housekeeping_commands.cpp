#include "app/cli/console.h"
#include "app/cli/run_choice.h"
#include "core/runs/workspace/housekeeping.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/summaries.h"

namespace edgewise::cli {
namespace {

struct HousekeepingOptions {
    RunChoice choice;
    std::string added_tags;
    std::string removed_tags;
    std::optional<std::string> notes;
    bool forever = false;
};

void annotate(Context& context, const HousekeepingOptions& options) {
    const auto ids = ids_of(options.choice.runs(context));
    annotate_runs(context.workspace(), ids, [&](RunId, Annotations& annotations) {
        auto& tags = annotations.tags;
        std::ranges::copy(parse_tags(options.added_tags), std::back_inserter(tags));
        for (const auto& tag : parse_tags(options.removed_tags)) std::erase(tags, tag);
        annotations.notes = options.notes.value_or(annotations.notes);
    });
    Json result = Json::array();
    std::vector<Row> rows{{"run", "tags", "notes"}};
    for (const auto& run : load_runs(context.workspace(), ids)) {
        result.push_back(run_brief_json(run));
        rows.push_back({run.name, join(run.annotations.tags), run.annotations.notes});
    }
    context.report(result, [&] { print_table(rows); });
}

void delete_runs(Context& context, const HousekeepingOptions& options) {
    const auto& workspace = context.workspace();
    const auto runs = options.choice.runs(context);
    trash_runs(workspace, runs);
    if (options.forever) {
        for (const auto& run : runs) delete_run(workspace, run);
    }
    context.report({{"deleted", names_of(runs)}}, [&] {
        print_result(tr("Deleted %1.", join(names_of(runs))));
        if (!options.forever)
            print_message(tr("You can undo this within %1 days with 'edgewise runs restore'.",
                             days_in_trash));
    });
}

void restore(Context& context, const HousekeepingOptions& options) {
    const auto trash = list_trash(context.workspace());
    std::vector<RunRecord> runs;
    for (const auto& name : options.choice.names) {
        const auto found = std::ranges::find_if(
            trash, [&](const auto& run) { return run.name == name || to_text(run.id) == name; });
        if (found == trash.end()) {
            throw InputError(tr("There is no run '%1' in the trash.", name),
                             tr("'edgewise runs trash' shows them."));
        }
        runs.push_back(*found);
    }
    restore_runs(context.workspace(), ids_of(runs));
    context.report({{"restored", names_of(runs)}},
                   [&] { print_result(tr("Restored %1.", join(names_of(runs)))); });
}

void show_trash(Context& context, const HousekeepingOptions& options) {
    if (options.forever) empty_trash(context.workspace());
    Json result = Json::array();
    std::vector<Row> rows{{"run", "state", "dataset", "test"}};
    for (const auto& run : list_trash(context.workspace())) {
        result.push_back(run_brief_json(run));
        rows.push_back({run.name, state_name(run.state), run.config.dataset,
                        run.metric().text(run.best.test)});
    }
    context.report(result, [&] { print_table(rows); });
}

}  // namespace

void add_housekeeping_commands(CLI::App& runs, Context& context) {
    auto [tagger, tag_options] =
        add_run_command(context, runs, "annotate", "Give runs tags and notes.", annotate);
    tagger.add_option("--tag", tag_options.added_tags, "Tags to add, separated by commas.")
        ->join(',');
    tagger.add_option("--untag", tag_options.removed_tags, "Tags to remove.")->join(',');
    tagger.add_option("--notes", tag_options.notes, "Replaces the notes.");

    auto [deleter, delete_options] = add_run_command(
        context, runs, "delete", "Move runs that have ended to the trash.", delete_runs);
    deleter.add_flag("--forever", delete_options.forever,
                     "Remove them at once, with their checkpoints.");

    auto [restorer, restore_options] =
        context.add_command(runs, "restore", "Bring runs back from the trash.", restore);
    restorer.add_option("RUN", restore_options.choice.names, "A run's name or number.")->required();

    auto [trash, trash_options] =
        context.add_command(runs, "trash", "List the deleted runs.", show_trash);
    trash.add_flag("--empty", trash_options.forever, "Remove them all for good.");
}

}  // namespace edgewise::cli
