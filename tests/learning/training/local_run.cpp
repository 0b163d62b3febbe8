#include "tests/learning/training/local_run.h"

#include "core/experiment/settings/resolve.h"
#include "core/job/run_inputs.h"
#include "core/learning/tasks/tasks.h"

namespace edgewise::test {

LocalRun::LocalRun(const RawGraph& graph, const Settings& settings) {
    const auto info = write_dataset(scratch / "dataset", graph);
    const auto config = resolve_config(settings, info);
    job = {config,
           folder_for_task(scratch / "dataset", config),
           info.checksum,
           scratch / "checkpoint.npz",
           {2, {}, {{}}}};
}

Done LocalRun::train(const GpuBackend& gpus, const ProcessGroup& group) {
    return edgewise::train(job, *make_task(job.config), group, *this, gpus);
}

void LocalRun::send(const Message& message) {
    if (const auto* started = std::get_if<Started>(&message)) started_with = started->binding;
    if (const auto* step = std::get_if<StepRecord>(&message))
        losses.push_back(steps.emplace_back(*step).loss);
    if (const auto* line = std::get_if<LogRecord>(&message)) log += line->text + "\n";
    if (const auto* ended = std::get_if<EpochEnded>(&message)) {
        epochs.push_back(ended->epoch);
        best = ended->best;
    }
}

std::vector<double> losses_of(const RawGraph& graph, Settings settings, const Settings& usual) {
    settings.insert(usual.begin(), usual.end());
    LocalRun run(graph, settings);
    while (run.train().stopped) {
    }
    return run.losses;
}

}  // namespace edgewise::test
