#include "core/runs/workspace/summaries.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/json.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/config_json.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/machine/hardware.h"
#include "core/runs/workspace/history.h"
#include "core/runs/workspace/searches.h"

namespace edgewise {
namespace {

Json full_run_json(const Workspace& workspace, const RunRecord& run) {
    Json epochs = Json::array();
    for (const auto& epoch : read_epochs(workspace, run.id)) {
        epochs.push_back({{"epoch", epoch.epoch},
                          {"loss", epoch.loss},
                          {"seconds", epoch.seconds},
                          {"evaluation_seconds", epoch.evaluation_seconds},
                          {"steps", epoch.steps},
                          {"train", epoch.train},
                          {"valid", epoch.valid},
                          {"valid_loss", epoch.valid_loss},
                          {"test", epoch.test}});
    }
    auto json = run_brief_json(run);
    const auto totals = step_totals(workspace, run.id);
    const auto report = score_report(run);
    json.update({{"epochs", epochs},
                 {"scores", report.scores},
                 {"target_scores", report.target_scores},
                 {"valid_loss", report.valid_loss},
                 {"baseline", report.baseline},
                 {"thresholds", report.thresholds},
                 {"warnings", score_warnings(run)},
                 {"exchanged_bytes", totals.exchanged_bytes},
                 {"peak_gpu_memory_bytes", totals.peak_gpu_memory_bytes},
                 {"gpu_cache_miss_rate", totals.gpu_cache.miss_rate()},
                 {"cpu_cache_miss_rate", totals.cpu_cache.miss_rate()},
                 {"config", run.config},
                 {"dataset_checksum", run.dataset_checksum},
                 {"hardware", Json::parse(run.hardware)},
                 {"build", Json::parse(run.build)},
                 {"tuned_by", text_or_null(run.tuned_by)}});
    if (const auto tuning = look_up_tuning(workspace, run.id)) {
        const auto* best = tuning->best_trial();
        json.update({{"trials", tuning->trials},
                     {"best", best != nullptr ? Json(*best) : Json()},
                     {"importance", tuning->importance}});
    }
    return json;
}

}  // namespace

std::map<std::string, HeldOutScore> mean_scores(std::span<const RunRecord> runs) {
    std::map<std::string, std::array<std::vector<double>, 2>> values;
    for (const auto& run : runs) {
        if (run.state != RunState::Finished) continue;
        for (const auto& [metric, score] : score_report(run).scores) {
            auto& [valid, test] = values[metric];
            if (score.valid) valid.push_back(*score.valid);
            if (score.test) test.push_back(*score.test);
        }
    }
    std::map<std::string, HeldOutScore> means;
    for (const auto& [metric, lists] : values)
        means[metric] = {spread_of(lists[0]).mean, spread_of(lists[1]).mean};
    return means;
}

ScoreReport score_report(const RunRecord& run) {
    if (!run.best.report.empty()) return Json::parse(run.best.report).get<ScoreReport>();
    ScoreReport report;
    report.scores[run.config.metric] = {run.best.valid, run.best.test};
    return report;
}

std::vector<std::string> score_warnings(const RunRecord& run) {
    return score_report(run).warnings(run.config.metric);
}

Spread spread_of(std::span<const double> values) {
    if (values.empty()) return {};
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return {mean, count > 1 ? std::optional(std::sqrt(squares / (count - 1))) : std::nullopt,
            std::ssize(values)};
}

Spread score_spread(std::span<const RunRecord> runs, std::optional<double> Scores::* score) {
    std::vector<double> values;
    for (const auto& run : runs) {
        const auto value = run.best.*score;
        if (run.state == RunState::Finished && value) values.push_back(*value);
    }
    return spread_of(values);
}

Json run_brief_json(const RunRecord& run) {
    return {{"run", run.name},
            {"state", state_name(run.state)},
            {"dataset", run.config.dataset},
            {"task", task_entry(run.config).name},
            {"model", run.config.model},
            {"sampler", run.config.sampler},
            {"seed", run.config.seed},
            {"split", run.config.split},
            {"steps", run.steps_done},
            {"seconds", run.seconds},
            {"metric", run.config.metric},
            {"valid", run.best.valid},
            {"test", run.best.test},
            {"best_epoch", run.best.epoch > 0 ? Json(run.best.epoch) : Json()},
            {"peak_memory_bytes", run.peak_memory_bytes},
            {"tags", run.annotations.tags},
            {"notes", run.annotations.notes},
            {"error", text_or_null(run.error)}};
}

Json runs_json(const Workspace& workspace, std::span<const RunRecord> runs) {
    auto json = full_run_json(workspace, runs.front());
    if (runs.size() == 1) return json;
    const auto valid = score_spread(runs, &Scores::valid);
    const auto test = score_spread(runs, &Scores::test);
    json.update({{"valid", valid.mean},
                 {"valid_std", valid.deviation},
                 {"test", test.mean},
                 {"test_std", test.deviation},
                 {"scores", mean_scores(runs)}});
    for (const auto& run : runs) {
        json["runs"].push_back(full_run_json(workspace, run));
        json["peak_memory_bytes"] =
            std::max(json["peak_memory_bytes"].get<std::int64_t>(), run.peak_memory_bytes);
        if (run.state == RunState::Finished || json["state"] == state_name(RunState::Failed))
            continue;
        json["state"] = state_name(run.state);
        json["error"] = json["runs"].back()["error"];
    }
    return json;
}

std::string spread_text(const Spread& score, const MetricEntry& metric) {
    if (!score.mean) return "–";
    const auto shown = [&](double value) {
        return fixed(metric.scale() * value, metric.decimals(*score.mean));
    };
    return shown(*score.mean) + (score.deviation ? " ± " + shown(*score.deviation) : "");
}

std::string epoch_progress_text(const RunRecord& run) {
    if (run.is_search) return "–";
    const auto done = run.steps_per_epoch > 0 ? run.steps_done / run.steps_per_epoch : 0;
    return to_text(done) + "/" + to_text(run.config.epochs);
}

std::string version_text(const RunRecord& run) {
    const auto build = Json::parse(run.build);
    if (build.empty()) return {};
    return build.value("version", "") + " (" + build.value("revision", "") + ")";
}

std::vector<std::pair<std::string, std::string>> provenance_rows(const RunRecord& run) {
    std::vector<std::pair<std::string, std::string>> rows{
        {tr("Dataset checksum"), run.dataset_checksum}};
    if (!run.tuned_by.empty()) rows.emplace_back(tr("Tuned by"), run.tuned_by);
    const auto machine = Json::parse(run.hardware);
    if (machine.empty()) return rows;
    const auto hardware = machine.get<Hardware>();
    const auto build = Json::parse(run.build);
    rows.insert(rows.end(), {{tr("Host"), hardware.host},
                             {tr("Hardware"), hardware.summary()},
                             {tr("System"), hardware.system},
                             {"Edgewise", version_text(run)},
                             {tr("Compiler"), build.value("compiler", "")},
                             {"LibTorch", build.value("libtorch", "")}});
    if (machine.contains("placement")) rows.emplace_back(tr("Placement"), machine.at("placement"));
    for (const auto& rank : machine.value("ranks", Json::array())) {
        if (rank.is_null()) continue;
        rows.emplace_back(tr("Rank %1", rank.at("rank").get<int>()),
                          tr("%1 trainer threads on CPUs %2", rank.at("trainer_threads").get<int>(),
                             join(rank.at("trainer_cpus").get<std::vector<int>>())));
        if (rank.contains("peak_memory_bytes")) {
            rows.back().second =
                tr("%1 of %2; at most %3", rows.back().second, rank.value("host", hardware.host),
                   readable_bytes(rank.at("peak_memory_bytes").get<std::int64_t>()));
        }
        if (rank.contains("gpu")) rows.back().second += "; " + rank.value("gpu", "");
    }
    return rows;
}

std::string repeat_command(const Workspace& workspace, const RunRecord& run) {
    if (run.is_search)
        return command_in(workspace.root(), search_command(load_search(workspace, run.id).request));
    const auto datasets = workspace.datasets().list().datasets;
    const auto found = std::ranges::find(datasets, run.config.dataset, &DatasetInfo::name);
    const auto config =
        config_to_repeat(run, settled_tunings(workspace, run.dataset_checksum, run.config.model));
    return command_in(workspace.root(), train_command(settings_to_repeat(
                                            config, found == datasets.end() ? nullptr : &*found)));
}

std::string command_in(const std::filesystem::path& workspace_root,
                       std::vector<std::string> words) {
    if (std::error_code error;
        !std::filesystem::equivalent(workspace_root, Workspace::default_root(), error)) {
        words.insert(words.end(), {"--workspace", workspace_root});
    }
    return shell_command(words);
}

}  // namespace edgewise
