#include "tests/training/local_run.h"

#include "core/experiment/resolve.h"

namespace edgewise::test {

LocalRun::LocalRun(const RawGraph& graph, const Settings& settings) {
    const auto info = write_dataset(scratch / "dataset", graph);
    job = {resolve_config(settings, info),
           scratch / "dataset",
           info.checksum,
           scratch / "checkpoint.npz",
           {2, {}, {{}}}};
}

Done LocalRun::train() {
    return edgewise::train(job, ProcessGroup(), *this);
}

void LocalRun::send(const Message& message) {
    if (const auto* step = std::get_if<StepRecord>(&message)) losses.push_back(step->loss);
    if (const auto* ended = std::get_if<EpochEnded>(&message)) {
        epochs.push_back(ended->epoch);
        best = ended->best;
    }
}

}  // namespace edgewise::test
