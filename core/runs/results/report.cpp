#include "core/runs/results/report.h"

#include "core/base/json.h"
#include "core/data/formats/text_reader.h"
#include "core/runs/results/prediction_list.h"
#include "core/runs/results/result_charts.h"
#include "core/runs/workspace/runs.h"

namespace edgewise {
namespace {

std::string describe_part(const Outcomes& outcomes, const PartScores& part) {
    const auto count = grouped(std::ssize(part.rows));
    const auto targets =
        std::array{tr("%1 nodes", count), tr("%1 shapes", count), tr("%1 graphs", count),
                   tr("%1 edges", count), tr("%1 links", count)}
            .at(std::size_t(outcomes.target_kind()));
    const auto& [metric, score] = part.scores.front();
    auto name = part.role == Role::Test ? tr("Test") : tr("Validation");
    if (part.role == Role::Train) name = tr("Training");
    std::string text = tr("%1: %2 %3 on %4.", name, metric->title, metric->text(score), targets);
    if (outcomes.kind() == AnswerKind::Class)
        text += " " + tr("Mistakes: %1.", grouped(std::ranges::count_if(part.rows, [&](NodeId row) {
                             return outcomes.verdict(row).is_mistake;
                         })));
    const auto is_unranked = [&](NodeId row) { return outcomes.ranks(row).empty(); };
    if (outcomes.kind() == AnswerKind::Link && std::ranges::any_of(part.rows, is_unranked))
        text += " " + tr("A sample of them was ranked.");
    return text;
}

std::vector<Slicing> slicings_to_report(const Outcomes& outcomes,
                                        std::span<const std::string> columns) {
    constexpr std::size_t most_unasked = 40;
    const auto all = slicings_of(outcomes);
    std::vector<Slicing> chosen;
    for (const auto& slicing : all) {
        const bool is_number =
            slicing.by == Slicing::By::Column && slicing.column.kind == DatasetColumn::Kind::Number;
        if ((!is_number && chosen.size() < most_unasked) ||
            std::ranges::count(columns, slicing.column.name) > 0)
            chosen.push_back(slicing);
    }
    for (const auto& name : columns) {
        if (name.empty() || std::ranges::none_of(chosen, [&](const Slicing& slicing) {
                return slicing.column.name == name;
            }))
            throw InputError(
                tr("'%1' is no column of numbers or categories that the scores can be grouped by.",
                   name),
                tr("'edgewise data profile' lists the columns."));
    }
    return chosen;
}

Json slices_json(const Breakdown& breakdown) {
    Json list = Json::array();
    for (const auto& slice : breakdown.slices) {
        list.push_back({{"group", slice.name},
                        {"count", slice.rows.size()},
                        {"score", slice.score},
                        {"right", slice.right}});
        if (slice.range)
            list.back().update({{"from", slice.range->first}, {"to", slice.range->second}});
    }
    return list;
}

/// Multi-label data has a matrix for each label, as in scikit-learn's multilabel_confusion_matrix.
Json confusion_json(const Outcomes& outcomes, const PartScores& part) {
    constexpr std::size_t most_classes = 2000;
    if (outcomes.kind() == AnswerKind::Class)
        return part.classes.size() > most_classes
                   ? Json()
                   : Json(
                         confusion_matrix(outcomes, part.rows, node_range(std::ssize(part.classes)))
                             .counts);
    Json matrices;
    for (const auto& result : part.classes) {
        const auto [actual, predicted, both, known] = result.counts;
        matrices.push_back(
            {{known - actual - predicted + both, predicted - both}, {actual - both, both}});
    }
    return matrices;
}

void add_class_json(const Outcomes& outcomes, const Report& report, Json& json) {
    json["classes"] = outcomes.schema().class_names;
    json["confusion"] = confusion_json(outcomes, report.part);
    for (const auto& own : report.part.classes) {
        json["per_class"].push_back(
            {{"class", own.name},
             {"support", own.counts.actual},
             {"predicted", own.counts.predicted},
             {"precision", own.precision()},
             {"recall", own.recall()},
             {"f1", own.f1()},
             {"roc_auc", own.ranking ? Json(own.ranking->roc_auc) : Json()},
             {"average_precision", own.ranking ? Json(own.ranking->average_precision) : Json()}});
    }
    const auto calibration = calibration_of(outcomes, report.part.role, report.output);
    json["calibration"]["error"] = calibration.error;
    for (const auto& bin : calibration.bins)
        json["calibration"]["bins"].push_back(
            {{"confidence", bin.confidence}, {"frequency", bin.frequency}, {"count", bin.count}});
}

Json curves_json(const Outcomes& outcomes, const Report& report) {
    const auto curves = outcomes.kind() == AnswerKind::Quantities
                            ? std::nullopt
                            : ranking_curves(outcomes, report.part.role, report.output);
    if (!curves) return {};
    const auto pairs = [](const std::vector<Point>& points) {
        Json list = Json::array();
        for (const auto& [x, y] : points) list.push_back({x, y});
        return list;
    };
    const auto& names = outcomes.schema().class_names;
    return {{"class", names.empty() ? Json() : Json(names[report.output])},
            {"roc", pairs(curves->roc)},
            {"precision_recall", pairs(curves->precision_recall)},
            {"roc_auc", curves->roc_auc},
            {"average_precision", curves->average_precision},
            {"threshold", curves->threshold}};
}

}  // namespace

Role usual_part(const Outcomes& outcomes) {
    for (const auto role : {Role::Test, Role::Valid}) {
        if (!outcomes.rows_in(role).empty()) return role;
    }
    return Role::Train;
}

PartScores score_part(const Outcomes& outcomes, Role role, const Progress& progress) {
    PartScores part{role, outcomes.rows_in(role), {}, {}, {}};
    if (part.rows.empty())
        throw InputError(
            tr("The part '%1' of the split has nothing to score.", role_name(bit_of(role))));
    const auto& own = outcomes.run().metric();
    part.scores.emplace_back(&own, std::nullopt);
    for (const auto& metric : metric_catalogue()) {
        if (metric.name != own.name && task_entry(outcomes.run().config).is_scored_by(metric))
            part.scores.emplace_back(&metric, std::nullopt);
    }
    for (auto& [metric, score] : part.scores) {
        progress.check_cancelled();
        score = score_of(outcomes, part.rows, role, *metric);
    }
    if (!outcomes.schema().class_names.empty()) part.classes = class_results(outcomes, part.rows);
    part.summary = describe_part(outcomes, part);
    return part;
}

TextTable detail_table(const Outcomes& outcomes, const PartScores& part) {
    if (!part.classes.empty()) return class_table(part.classes);
    TextTable table{{tr("Metric"), tr("Score")}};
    if (outcomes.kind() == AnswerKind::Link) {
        for (const auto& [metric, score] : part.scores)
            table.push_back({metric->title, metric->text(score)});
        return table;
    }
    table = {{tr("Target")}};
    for (const auto& name : outcomes.schema().target_names) table.push_back({name});
    const auto residuals = residuals_of(outcomes, part.rows);
    for (const auto& [metric, score] : part.scores) {
        table[0].push_back(metric->title);
        for (std::size_t at = 1; at < table.size(); ++at)
            table[at].push_back(metric->text(residuals.score_of_target(metric->id, at - 1)));
    }
    return table;
}

Report make_report(const Workspace& workspace, const Outcomes& outcomes,
                   const ReportOptions& options, const Progress& progress) {
    const auto slicings = slicings_to_report(outcomes, options.columns);
    progress.update(tr("Scoring the predictions"));
    Report report;
    report.part =
        score_part(outcomes, options.part ? *options.part : usual_part(outcomes), progress);
    report.output = options.output.value_or(outcomes.positive_class());
    report.baselines =
        baselines_of(outcomes.run(), outcomes.dataset().info(), list_runs(workspace));
    report.verdict = baseline_verdict(outcomes.run(), outcomes.dataset().info(), report.baselines);
    for (const auto& slicing : slicings)
        report.breakdowns.push_back(break_down(outcomes, report.part.role, slicing, progress));
    report.worst_first = find_predictions(outcomes, {share(report.part.rows)}, progress);
    return report;
}

std::int32_t output_named(const Outcomes& outcomes, const std::string& name) {
    const auto& schema = outcomes.schema();
    const auto& names = schema.class_names.empty() ? schema.target_names : schema.class_names;
    if (const auto found = std::ranges::find(names, name); found != names.end())
        return std::int32_t(found - names.begin());
    throw InputError(tr("The model has no class or target '%1'.", name),
                     names.empty() ? Translatable() : tr("It has these: %1.", heading_list(names)));
}

Json report_json(const Outcomes& outcomes, const Report& report) {
    constexpr std::size_t most_mistakes = 100;
    const auto& run = outcomes.run();
    const auto& part = report.part;
    Json json{{"run", run.name},
              {"dataset", run.config.dataset},
              {"task", task_entry(run.config).name},
              {"part", role_name(bit_of(part.role))},
              {"count", part.rows.size()},
              {"metric", run.config.metric},
              {"score", part.scores.front().second},
              {"curves", curves_json(outcomes, report)},
              {"verdict", text_or_null(report.verdict)},
              {"confusion", nullptr},
              {"per_class", nullptr},
              {"by_degree", nullptr},
              {"by_homophily", nullptr},
              {"by_column", Json::object()},
              {"mistakes", Json::array()}};
    for (const auto& [metric, score] : part.scores) json["scores"][metric->name] = score;
    if (!part.classes.empty()) add_class_json(outcomes, report, json);
    if (outcomes.kind() == AnswerKind::Quantities) {
        const auto residuals = residuals_of(outcomes, part.rows);
        for (std::size_t at = 0; const auto& name : outcomes.schema().target_names) {
            json["per_target"].push_back({{"target", name}});
            for (const auto& [metric, score] : part.scores)
                json["per_target"].back()[metric->name] = residuals.score_of_target(metric->id, at);
            ++at;
        }
    }
    for (const auto& breakdown : report.breakdowns) {
        constexpr std::array keys{"by_degree", "by_homophily", "by_relation", "by_column"};
        auto& place = json[keys.at(std::size_t(breakdown.slicing.by))];
        (breakdown.slicing.by == Slicing::By::Column ? place[breakdown.slicing.title] : place) =
            slices_json(breakdown);
    }
    for (const auto& baseline : report.baselines) {
        json["baselines"].push_back(
            {{"model", baseline.settings.empty() ? "trivial" : baseline.settings.at("model")},
             {"run", baseline.run ? Json(baseline.run->name) : Json()},
             {"valid", baseline.score.valid},
             {"test", baseline.score.test}});
    }
    for (const NodeId row :
         std::span(report.worst_first).first(std::min(most_mistakes, report.worst_first.size()))) {
        if (outcomes.verdict(row).is_mistake) json["mistakes"].push_back(row_json(outcomes, row));
    }
    return json;
}

}  // namespace edgewise
