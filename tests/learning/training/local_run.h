#pragma once

#include "core/engine/ops/cuda_backend.h"
#include "core/learning/training/train.h"
#include "tests/support/helpers.h"

namespace edgewise::test {

/// Trains in this process, as a group of one, and keeps what the trainer reports.
class LocalRun : public Reporter {
public:
    LocalRun(const RawGraph& graph, const Settings& settings);

    Done train(const GpuBackend& gpus = cuda_backend(), const ProcessGroup& group = ProcessGroup());

    void send(const Message& message) override;
    bool stop_requested() const override { return false; }
    double time() const override { return 0; }
    std::int64_t memory_bytes() const override { return 0; }
    void measure_memory() override {}

    Scratch scratch;
    Job job;
    /// As the trainer has read it back.
    RankBinding started_with;
    std::vector<double> losses;
    std::vector<StepRecord> steps;
    std::string log;
    std::vector<EpochRecord> epochs;
    Scores best;
};

/// Trains to the end, through any stops. `settings` go before the `usual` ones.
std::vector<double> losses_of(const RawGraph& graph, Settings settings, const Settings& usual);

}  // namespace edgewise::test
