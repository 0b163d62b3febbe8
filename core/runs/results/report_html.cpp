#include "core/figures/svg.h"
#include "core/runs/results/embedding_map.h"
#include "core/runs/results/explanation.h"
#include "core/runs/results/prediction_list.h"
#include "core/runs/results/report.h"
#include "core/runs/results/result_charts.h"

namespace edgewise {
namespace {

constexpr std::string_view page_style = R"css(
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 1100px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 2em; border-bottom: 1px solid #8884 }
h3 { font-size: 1em; margin: 1em 0 .3em }
.row { display: flex; flex-wrap: wrap; gap: 0 2em; align-items: flex-start }
figure { margin: 0; flex: 1 1 320px; max-width: 520px }
figcaption, .legend, .note { font-size: .85em; opacity: .8 }
svg { font-size: 12px; fill: currentColor }
.legend { min-height: 1.5em }
.legend span { white-space: nowrap; margin-right: .6em }
.legend i { display: inline-block; width: .7em; height: .7em; border-radius: 50%; margin-right: .3em }
.scroll { max-height: 28em; overflow: auto; margin: .6em 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2em .7em; text-align: right; border-bottom: 1px solid #8883 }
th { position: sticky; top: 0; background: Canvas }
th:first-child, td:first-child { text-align: left }
td[data-cell] { cursor: pointer; text-align: center }
input { font: inherit; padding: .3em; width: 20em }
)css";

/// It reads the page's cells, and so never contains the user's text.
constexpr std::string_view page_script = R"js(
const search = document.getElementById('search');
const rows = [...document.querySelectorAll('#predictions tbody tr')];
search.oninput = () => {
  const words = search.value.toLowerCase().split(' ');
  for (const row of rows) {
    const text = [...row.cells].map(cell => cell.textContent).join(' ').toLowerCase();
    row.hidden = !words.every(word => text.includes(word));
  }
};
for (const cell of document.querySelectorAll('td[data-cell]')) {
  cell.onclick = () => {
    search.value = '';
    for (const row of rows) row.hidden = row.dataset.cell !== cell.dataset.cell;
    search.scrollIntoView();
  };
}
)js";

std::string element(const std::string& tag, const std::string& text) {
    return "<" + tag + ">" + html_escaped(text) + "</" + tag.substr(0, tag.find(' ')) + ">";
}

std::string side_by_side(const std::string& html) {
    return R"(<div class="row">)" + html + "</div>\n";
}

/// `attributes_of` is for a row below the headings, counted from 0.
std::string html_table(const TextTable& table,
                       const std::function<std::string(std::size_t)>& attributes_of = {}) {
    std::string html = R"(<div class="scroll"><table><thead><tr>)";
    for (const auto& heading : table.front()) html += element("th", heading);
    html += "</tr></thead><tbody>";
    for (std::size_t row = 1; row < table.size(); ++row) {
        html += "<tr" + (attributes_of ? attributes_of(row - 1) : "") + ">";
        for (const auto& cell : table[row]) html += element("td", cell);
        html += "</tr>\n";
    }
    return html + "</tbody></table></div>\n";
}

std::string cell_attribute(std::size_t truth, std::size_t prediction) {
    return substitute(R"( data-cell="%1,%2")", {to_text(truth), to_text(prediction)});
}

std::string html_matrix(const ConfusionMatrix& matrix) {
    auto html = "<div><table><tr>" + element("th", tr("True ↓, predicted →"));
    for (const auto& name : matrix.names) html += element("th", abridged(name, 12));
    for (std::size_t row = 0; row < matrix.names.size(); ++row) {
        html += "</tr><tr>" + element("th", matrix.names[row]);
        const auto largest =
            double(std::max<std::int64_t>(std::ranges::max(matrix.counts[row]), 1));
        for (std::size_t column = 0; const auto count : matrix.counts[row]) {
            const auto shade =
                substitute(R"css( style="background:color-mix(in srgb,%1 %2%,transparent)")css",
                           {css_color(row == column ? blue_color : vermilion_color),
                            fixed(60 * std::sqrt(double(count) / largest), 0)});
            html += element("td" + cell_attribute(row, column++) + shade,
                            count == 0 ? "" : grouped(count));
        }
    }
    return html + "</tr></table></div>\n";
}

std::string html_predictions(const Outcomes& outcomes, const Report& report,
                             const ConfusionMatrix& matrix) {
    constexpr std::size_t most_rows = 2000;
    const auto rows =
        std::span(report.worst_first).first(std::min(most_rows, report.worst_first.size()));
    const auto cell_of = [&](std::size_t at) {
        return matrix.names.empty()
                   ? ""
                   : cell_attribute(matrix.places[outcomes.true_class(rows[at])],
                                    matrix.places[outcomes.verdict(rows[at]).predicted]);
    };
    return element("h2", tr("Predictions")) +
           element(R"(p class="note")",
                   tr("%1 of %2, with the worst mistakes first.", grouped(std::ssize(rows)),
                      grouped(std::ssize(report.worst_first)))) +
           substitute(
               R"(<input id="search" type="search" placeholder="%1"><div id="predictions">%2</div>)",
               {html_escaped(tr("Search IDs, names and labels")),
                html_table(prediction_table(outcomes, rows), cell_of)});
}

std::string html_explanations(const Outcomes& outcomes, const Report& report,
                              const Progress& progress) {
    constexpr std::size_t most_explained = 3;
    constexpr std::size_t most_listed = 6;
    if (outcomes.target_kind() == TargetKind::PointClouds) return {};
    auto html = element("h2", tr("Why these answers?"));
    for (const NodeId row :
         std::span(report.worst_first).first(std::min(most_explained, report.worst_first.size()))) {
        const auto explanation = explain(outcomes, row, {}, progress);
        html +=
            element("h3", explanation.headline) + element("p", explanation.summary) +
            side_by_side(html_figure(explanation.drawing) + "<div>" +
                         html_table(column_table(explanation, most_listed)) +
                         html_table(neighbor_table(outcomes, explanation, most_listed)) + "</div>");
    }
    return html;
}

std::string html_maps(const Outcomes& outcomes, const Progress& progress) {
    auto map = embedding_map(outcomes, progress);
    auto figures = html_figure(map);
    color_map(outcomes, MapColors::Error, map);
    if (outcomes.kind() != AnswerKind::Link) figures += html_figure(map);
    return element("h2", tr("Embeddings")) + side_by_side(figures);
}

std::string html_curves(const Outcomes& outcomes, const Report& report) {
    const auto& schema = outcomes.schema();
    const auto& names = schema.class_names.empty() ? schema.target_names : schema.class_names;
    std::string figures;
    for (const auto& chart : result_charts(outcomes, report.part.role, report.output))
        figures += html_figure(chart);
    return element("h2", names.empty() ? tr("Curves") : tr("Curves for %1", names[report.output])) +
           side_by_side(figures);
}

}  // namespace

std::string report_html(const Outcomes& outcomes, const Report& report, const Progress& progress) {
    const auto& run = outcomes.run();
    const auto title = tr("%1 on %2", run.name, run.config.dataset);
    std::vector<std::string> scores;
    for (const auto& [metric, score] : report.part.scores) {
        if (score) scores.push_back(metric->title + " " + metric->text(score));
    }
    auto body = element("h1", title) + element("p", report.part.summary) +
                element(R"(p class="note")", join(scores, " · "));
    for (const auto& warning : score_warnings(run)) body += element("p", "⚠ " + warning);

    const bool lacks_baselines = std::ranges::any_of(report.baselines, &Baseline::needs_training);
    body += element("h2", tr("Does the graph help?")) + element("p", report.verdict) +
            html_table(baseline_table(run, report.baselines));
    if (lacks_baselines)
        body +=
            element(R"(p class="note")", tr("A dash marks a baseline that has not been trained."));

    ConfusionMatrix matrix;
    body += element("h2", tr("Scores")) + html_table(detail_table(outcomes, report.part));
    if (outcomes.kind() == AnswerKind::Class) {
        matrix = confusion_matrix(outcomes, report.part.rows,
                                  classes_to_show(outcomes, report.part.rows));
        body += element("h2", tr("Confusion matrix")) + html_matrix(matrix);
    }
    body += html_curves(outcomes, report);
    if (!report.breakdowns.empty()) body += element("h2", tr("Scores by group"));
    for (const auto& breakdown : report.breakdowns)
        body += side_by_side(html_figure(breakdown_chart(outcomes, breakdown)) +
                             html_table(breakdown_table(outcomes, breakdown)));
    body += html_predictions(outcomes, report, matrix) +
            html_explanations(outcomes, report, progress) + html_maps(outcomes, progress);

    return substitute(R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>%1</title><style>%2</style></head>
<body>%3<script>%4</script></body></html>
)",
                      {html_escaped(title), to_text(page_style), body, to_text(page_script)});
}

}  // namespace edgewise
