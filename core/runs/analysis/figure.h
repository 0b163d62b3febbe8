#pragma once

#include <array>
#include <functional>

#include "core/runs/analysis/bands.h"
#include "core/runs/analysis/run_comparison.h"

// What a figure of runs shows. The window and `edgewise plot` both draw from this.
namespace edgewise {

/// The flags' values, in the order of XAxis and Band.
inline constexpr std::array<std::string_view, 3> x_axis_names{"step", "epoch", "time"};
inline constexpr std::array<std::string_view, 4> band_names{"std", "ci95", "minmax", "none"};

struct CostAxis {
    std::string name;
    std::string title;
    Spread RunGroup::* cost;
    double scale = 1;
};
std::span<const CostAxis> cost_axes();

/// In place of a metric's name: one run's losses and scores, side by side.
inline constexpr const char* learning_curves = "learning";

struct FigureContent {
    /// A name from `curve_metrics`. Empty selects the four-panel view of one run.
    std::string metric = "valid";
    XAxis x_axis = XAxis::Epoch;
    Band band = Band::Deviation;
    std::int64_t smoothing = 1;
    /// Whether each run's own curve is drawn too.
    bool shows_seeds = false;
    bool is_logarithmic = false;
    /// A name from `cost_axes`. If set, the test score is plotted against that cost instead of
    /// curves.
    std::string pareto = {};
    /// For the four panels: the rank whose latency and phases are shown.
    std::int64_t rank = 0;
    /// Empty, or the two ends of the horizontal axis.
    std::vector<double> x_range = {};
    /// For the four panels: each axis's metric, by number. Empty for the usual arrangement.
    std::vector<int> panels = {};

    bool operator==(const FigureContent&) const = default;
};

struct PaperWidth {
    std::string_view name;
    double inches;
};
inline constexpr std::array<PaperWidth, 3> paper_widths{
    {{"single", 3.4}, {"double", 7}, {"slide", 10}}};

struct FigureLook {
    std::string width = "double";
    bool is_dark = false;
    /// An empty label keeps the plot's default.
    std::string title = {};
    std::string x_label = {};
    std::string y_label = {};

    bool operator==(const FigureLook&) const = default;
};

/// What the command line hands to the workbench program.
struct FigureRequest {
    std::vector<RunId> runs;
    Grouping grouping = {};
    FigureContent content = {};
    FigureLook look = {};
};
std::string figure_request_text(const FigureRequest& request);
FigureRequest parse_figure_request(std::string_view text);

/// The words of the `edgewise plot` command, without its file.
std::vector<std::string> plot_command(const FigureRequest& request);
/// `--group-by` and `--baseline`, where they are needed.
std::vector<std::string> grouping_flags(const Grouping& grouping);

struct GroupCurves {
    MeanCurve curve;
    /// How many of the group's runs have a curve.
    std::int64_t count = 0;
    /// Drawn faintly: the single runs, or else the mean before smoothing.
    std::vector<Curve> faint;
};

GroupCurves group_curves(const RunGroup& group, const FigureContent& content,
                         const std::function<Curve(const RunRecord&)>& curve_of);

}  // namespace edgewise
