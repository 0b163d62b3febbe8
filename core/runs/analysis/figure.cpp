#include "core/runs/analysis/figure.h"

#include "core/base/json.h"

namespace edgewise {

// NOLINTBEGIN(misc-use-internal-linkage): the library looks in the type's own namespace
EDGEWISE_JSON_MEMBERS(Grouping, keys, baseline)
EDGEWISE_JSON_MEMBERS(FigureContent, metric, x_axis, band, smoothing, shows_seeds, is_logarithmic,
                      pareto, rank, x_range, panels)
EDGEWISE_JSON_MEMBERS(FigureLook, width, is_dark, title, x_label, y_label)
EDGEWISE_JSON_MEMBERS(FigureRequest, runs, grouping, content, look)
// NOLINTEND(misc-use-internal-linkage)

std::span<const CostAxis> cost_axes() {
    static const std::vector<CostAxis> all = {
        {"time", tr("time per run (s)"), &RunGroup::seconds},
        {"epoch", tr("time per epoch (s)"), &RunGroup::epoch_seconds},
        {"memory", tr("peak memory (MiB)"), &RunGroup::peak_memory_bytes, 0x1p-20}};
    return all;
}

std::string figure_request_text(const FigureRequest& request) {
    return json_text(request);
}

FigureRequest parse_figure_request(std::string_view text) {
    return Json::parse(text).get<FigureRequest>();
}

std::vector<std::string> grouping_flags(const Grouping& grouping) {
    std::vector<std::string> words;
    if (!grouping.keys.empty()) words = {"--group-by", join(grouping.keys, ",")};
    if (!grouping.baseline.empty()) words.insert(words.end(), {"--baseline", grouping.baseline});
    return words;
}

std::vector<std::string> plot_command(const FigureRequest& request) {
    std::vector<std::string> words{"edgewise", "plot"};
    for (const RunId run : request.runs) words.push_back(to_text(run));
    std::ranges::copy(grouping_flags({request.grouping.keys}), std::back_inserter(words));
    const auto add = [&](const std::string& flag, std::string_view value,
                         std::string_view usual = {}) {
        if (value != usual) words.push_back(flag + "=" + to_text(value));
    };
    const auto& content = request.content;
    if (content.pareto.empty()) {
        add("--metric", content.metric);
        add("--x", x_axis_names.at(std::size_t(content.x_axis)));
        add("--band", band_names.at(std::size_t(content.band)), band_names.front());
        add("--smooth", to_text(content.smoothing), "1");
        add("--rank", to_text(content.rank), "0");
        add("--x-range", join(content.x_range, ","));
        add("--panels", join(content.panels, ","));
        if (content.shows_seeds) words.emplace_back("--each-run");
        if (content.is_logarithmic) words.emplace_back("--log");
    }
    add("--pareto", content.pareto);
    const auto& look = request.look;
    add("--width", look.width, FigureLook().width);
    add("--title", look.title);
    add("--x-label", look.x_label);
    add("--y-label", look.y_label);
    if (look.is_dark) words.emplace_back("--dark");
    return words;
}

GroupCurves group_curves(const RunGroup& group, const FigureContent& content,
                         const std::function<Curve(const RunRecord&)>& curve_of) {
    std::vector<Curve> curves;
    for (const auto& run : group.runs) {
        if (auto curve = curve_of(run); !curve.x.empty()) curves.push_back(std::move(curve));
    }
    GroupCurves drawn{{}, std::ssize(curves), {}};
    if (content.shows_seeds && curves.size() > 1) {
        drawn.faint = curves;
    } else if (content.smoothing > 1) {
        drawn.faint = {mean_curve(curves, Band::None).mean};
    }
    for (auto& curve : curves) curve = smoothed(std::move(curve), content.smoothing);
    drawn.curve = mean_curve(curves, content.band);
    return drawn;
}

}  // namespace edgewise
