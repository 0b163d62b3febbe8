#include "tests/support/made_up_runs.h"

#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/runs/workspace/history.h"

namespace edgewise::test {

DatasetInfo made_up_dataset(std::int64_t nodes) {
    DatasetInfo info;
    info.name = "g";
    info.nodes = nodes;
    info.features = 5;
    info.classes = 2;
    info.class_sizes = {50, 50};
    info.splits = {{60, 20, 20}, {60, 0, 40}};
    info.profile = {false, 5, 5, {{0.0, 0.5}, {0.0, 0.5}}};
    return info;
}

Config made_up_config(const Settings& typed, const DatasetInfo& dataset) {
    Settings settings;
    for (const auto& [key, text] : typed) add_setting(settings, key, text);
    return resolve_config(settings, dataset);
}

RunRecord add_made_up_run(const Workspace& workspace, const Settings& settings,
                          const MadeUpResult& result) {
    constexpr std::int64_t epochs = 4;
    constexpr std::int64_t steps_per_epoch = 5;
    auto with_preset = settings;
    with_preset.emplace("preset", "argo");
    auto dataset = made_up_dataset(1'000'000);
    if (settings.contains("task") && settings.at("task") == "node-regression") {
        dataset.classes = 0;
        dataset.targets = {{"price", 0, 1e6}};
    }
    auto config = made_up_config(with_preset, dataset);
    config.dataset = "g";
    config.epochs = epochs;
    auto run = load_run(workspace, create_runs(workspace, std::vector{config}, "sum").front());
    run.state = result.state;
    run.steps_per_epoch = steps_per_epoch;
    run.steps_done = epochs * steps_per_epoch;
    run.seconds = epochs * result.epoch_seconds;
    run.best = {epochs, result.test, result.test};
    run.peak_memory_bytes = result.memory_bytes;

    History history;
    const double step_seconds = result.epoch_seconds / steps_per_epoch;
    for (std::int64_t step = 1; step <= run.steps_done; ++step) {
        const double time = double(step) * step_seconds;
        const double loss = run.loss.emplace(1 / double(step));
        history.steps.push_back({step, 0, time, loss, 0, 0, step_seconds, 0, result.memory_bytes});
        if (step % steps_per_epoch != 0) continue;
        const double score = result.test * double(step) / double(run.steps_done);
        history.epochs.push_back({step / steps_per_epoch, step, time, loss, result.epoch_seconds,
                                  steps_per_epoch, score, score});
    }
    record_history(workspace, run, history);
    return load_run(workspace, run.id);
}

}  // namespace edgewise::test
