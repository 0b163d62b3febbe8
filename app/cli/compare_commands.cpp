#include <iostream>

#include "app/cli/console.h"
#include "app/cli/run_choice.h"
#include "core/base/atomic_file.h"
#include "core/data/formats/table_writer.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/lab/benchmarks/result_files.h"
#include "core/runs/analysis/comparison_tables.h"
#include "core/runs/analysis/figure.h"
#include "core/runs/workspace/outputs.h"
#include "core/runs/workspace/searches.h"

namespace edgewise::cli {
namespace {

std::vector<std::string> keys_in(std::string_view text) {
    std::vector<std::string> keys;
    for (const auto key : split(text, ',')) {
        if (!trimmed(key).empty()) keys.emplace_back(trimmed(key));
    }
    return keys;
}

struct CompareOptions {
    RunChoice choice;
    std::string group_by;
    std::string baseline;
    std::string heat_map;
    std::string format;
    std::filesystem::path out;

    Grouping grouping() const { return {keys_in(group_by), baseline}; }
};

struct PlotOptions : CompareOptions {
    FigureContent content{.metric = {}};
    FigureLook look;
    std::string x_axis;
    std::string band = "std";
    std::string x_range;
};

RunComparison compare_and_warn(Context& context, std::span<const RunRecord> runs,
                               const Grouping& grouping) {
    auto comparison = compare_runs(context.workspace(), runs, grouping);
    for (const auto& warning : comparison.warnings) print_message(tr("Warning: %1", warning));
    return comparison;
}

std::string file_extension(const std::filesystem::path& file) {
    return file.has_extension() ? lowercase(file.extension().string().substr(1)) : "";
}

void print_comparison(const RunComparison& comparison, const std::optional<HeatMap>& map) {
    print_table(summary_table(comparison));
    if (const auto differences = settings_table(comparison); differences.size() > 1) {
        print_result("");
        print_table(differences);
    }
    if (map) {
        print_result("");
        print_result(
            comparison.with_score_unit(tr("Mean validation %1", comparison.score_title())));
        print_table(heat_map_table(*map, comparison.groups.front().metric()));
    }
    if (comparison.winner() != nullptr) print_result("");
    for (const auto& line :
         {describe_winner(comparison), describe_importance(comparison.importance)}) {
        if (!line.empty()) print_result(line);
    }
}

void compare(Context& context, const CompareOptions& options) {
    check_outputs(context.workspace(), {{options.out}});
    const auto comparison =
        compare_and_warn(context, options.choice.runs(context), options.grouping());
    const auto map = heat_map(comparison, keys_in(options.heat_map));
    if (!options.out.empty()) {
        write_table_file(options.out, summary_text(comparison, table_format_of(options.out)
                                                                   ? "csv"
                                                                   : file_extension(options.out)));
    }
    context.report(comparison_json(comparison, map), [&] {
        if (!options.out.empty()) {
            print_result(tr("Wrote %1.", options.out));
        } else if (!options.format.empty()) {
            std::cout << summary_text(comparison, options.format);
        } else {
            print_comparison(comparison, map);
        }
    });
}

std::vector<double> parse_x_range(const std::string& text) {
    std::vector<double> ends;
    if (text.empty()) return ends;
    for (const auto end : split(text, ',')) ends.push_back(parse_real(trimmed(end)).value_or(NAN));
    if (ends.size() == 2 && ends[0] < ends[1] && std::isfinite(ends[1] - ends[0])) return ends;
    throw InputError(
        tr("--x-range must be two increasing numbers, such as 0,100, not '%1'.", text));
}

FigureContent chosen_content(const PlotOptions& options, std::span<const RunRecord> runs) {
    auto content = options.content;
    const bool has_panels = runs.size() == 1 && content.metric.empty() && content.pareto.empty();
    if (content.metric == learning_curves && runs.size() > 1)
        throw InputError(tr("--metric learning takes one run."));
    const bool has_scores =
        std::ranges::any_of(runs, [](auto& run) { return run.best.valid.has_value(); });
    if (content.metric.empty() && !has_panels) content.metric = has_scores ? "valid" : "loss";
    const auto place_in = [](const auto& names, const std::string& name) {
        return std::ranges::find(names, name) - names.begin();
    };
    content.x_axis = has_panels ? XAxis::Step : XAxis::Epoch;
    if (!options.x_axis.empty()) content.x_axis = XAxis(place_in(x_axis_names, options.x_axis));
    content.band = Band(place_in(band_names, options.band));
    content.x_range = parse_x_range(options.x_range);
    return content;
}

void plot(Context& context, const PlotOptions& options) {
    if (!is_one_of(file_extension(options.out), {"pdf", "svg", "png"}))
        throw InputError(tr("%1 must end in .pdf, .svg or .png.", options.out));
    check_results_file_name(options.out);
    check_outputs(context.workspace(), {{options.out}});
    const auto runs = with_winners_for_searches(context.workspace(), options.choice.runs(context));
    const FigureRequest request{ids_of(runs), options.grouping(), chosen_content(options, runs),
                                options.look};
    if (!request.content.metric.empty()) compare_and_warn(context, runs, request.grouping);
    draw_with_workbench(options.out, {"--workspace", context.workspace().root(), "--draw-runs"},
                        figure_request_text(request));
    context.report({{"file", options.out}, {"runs", names_of(runs)}},
                   [&] { print_result(tr("Wrote %1.", options.out)); });
}

void add_grouping_options(CLI::App& command, CompareOptions& options) {
    options.choice.add_options(command);
    command
        .add_option("--group-by", options.group_by,
                    "Settings to group by. By default, runs that differ only by seed form a group.")
        ->type_name("KEY,...");
}

template <typename Names>
auto one_of(const Names& names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
}

void add_plot_command(CLI::App& app, Context& context) {
    auto [command, options] =
        context.add_command(app, "plot", "Draw runs as PDF, SVG or PNG, with no display.", plot);
    add_grouping_options(command, options);
    auto metrics = names_in(curve_metrics());
    metrics.emplace_back(learning_curves);
    auto& content = options.content;
    command.add_option("--out", options.out, "The file to write.")->type_name("FILE")->required();
    command
        .add_option("--metric", content.metric,
                    "What to draw. By default, the validation score, or a single run's four "
                    "panels. With learning, one run's losses and scores.")
        ->check(one_of(metrics));
    command.add_option("--x", options.x_axis, "The horizontal axis.")->check(one_of(x_axis_names));
    command.add_option("--x-range", options.x_range, "The limits of the horizontal axis.")
        ->type_name("X,X");
    command.add_option("--band", options.band, "The band around a group's mean.")
        ->check(one_of(band_names));
    command
        .add_option("--smooth", content.smoothing,
                    "Smooth the curves with a moving mean over this many points.")
        ->check(CLI::Range(1, 1'000'000));
    command.add_flag("--each-run", content.shows_seeds, "Draw each run's own curve too.");
    command.add_flag("--log", content.is_logarithmic, "Make the vertical axis logarithmic.");
    command
        .add_option("--rank", content.rank,
                    "The rank whose latency and phases the four panels show.")
        ->check(CLI::Range(0, 1023));
    command
        .add_option("--panels", content.panels,
                    "The four panels' metrics, as the window has arranged them.")
        ->delimiter(',')
        ->type_name("N,...");
    command
        .add_option("--pareto", content.pareto, "Draw the test score against this cost instead.")
        ->check(one_of(names_in(cost_axes())))
        ->excludes("--metric");
    std::vector<std::string_view> widths(paper_widths.size());
    std::ranges::transform(paper_widths, widths.begin(), &PaperWidth::name);
    command
        .add_option("--width", options.look.width,
                    "The figure's width: a paper's single or double column, or a slide.")
        ->check(one_of(widths));
    command.add_option("--title", options.look.title, "A line above the figure.");
    command.add_option("--x-label", options.look.x_label, "Replaces the horizontal axis's label.");
    command.add_option("--y-label", options.look.y_label, "Replaces the vertical axis's label.");
    command.add_flag("--dark", options.look.is_dark, "Draw on a dark background.");
}

}  // namespace

void add_compare_commands(CLI::App& app, CLI::App& runs, Context& context) {
    auto [command, options] = context.add_command(
        runs, "compare",
        "Summarise runs over their seeds, and show the winner and which settings matter.", compare);
    add_grouping_options(command, options);
    command.add_option("--baseline", options.baseline,
                       "The group, or one of its runs, to compare scores and times with.");
    command
        .add_option("--heat-map", options.heat_map,
                    "The two settings of the heat map. By default, the most important ones.")
        ->type_name("KEY,KEY");
    command.add_option("--format", options.format, "Print the summary as csv, markdown or latex.")
        ->check(CLI::IsMember({"csv", "md", "markdown", "tex", "latex"}));
    command
        .add_option("--out", options.out,
                    "Write the summary to a .csv, .parquet, .md or .tex file.")
        ->type_name("FILE")
        ->excludes("--format");
    add_plot_command(app, context);
}

}  // namespace edgewise::cli
