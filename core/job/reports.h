#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/base/cache_counts.h"
#include "core/base/stored_message.h"

// What a worker reports while it trains. Steps and epochs count from 1. Times are the run's elapsed
// seconds, summed over all resumes.
namespace edgewise {

/// The scores at the best validation epoch so far or, with no validation nodes, at the last
/// evaluation.
struct Scores {
    std::int64_t epoch = 0;
    std::optional<double> valid;
    std::optional<double> test;
    /// A ScoreReport as JSON, or empty.
    std::string report = {};

    bool operator==(const Scores&) const = default;
};

/// One step as one rank's trainer saw it. The four phases add up to the step's latency.
struct StepRecord {
    std::int64_t step = 0;
    std::int64_t rank = 0;
    double time = 0;
    /// The loss of the whole batch, which is the same on every rank.
    double loss = 0;
    /// Waiting for the sampler. Sampling that ran ahead costs nothing here.
    double sample_seconds = 0;
    /// Waiting for feature rows, and gathering them inside the first layer.
    double fetch_seconds = 0;
    double compute_seconds = 0;
    /// Summing gradients, which includes waiting for slower ranks.
    double sync_seconds = 0;
    /// The rank's proportional set size when it was last measured.
    std::int64_t memory_bytes = 0;
    /// With partitions: the bytes sent and received for this step's neighbours, features and
    /// labels.
    std::int64_t exchanged_bytes = 0;
    /// The memory in use on the rank's GPU, by any process.
    std::int64_t gpu_memory_bytes = 0;
    /// The cache counts for this step's feature rows. The GPU cache is searched first.
    CacheCounts gpu_cache = {};
    CacheCounts cpu_cache = {};

    double seconds() const {
        return sample_seconds + fetch_seconds + compute_seconds + sync_seconds;
    }
};

struct EpochRecord {
    std::int64_t epoch = 0;
    /// The epoch's last step.
    std::int64_t step = 0;
    double time = 0;
    /// The mean over the epoch's targets.
    double loss = 0;
    /// Training time, without evaluation.
    double seconds = 0;
    std::int64_t steps = 0;
    std::optional<double> valid;
    std::optional<double> test;
    std::optional<double> valid_loss = {};
    /// All the epoch's time outside its steps: the evaluation, and any checkpoints.
    std::optional<double> evaluation_seconds = {};
    /// The score on a sample of the training targets, measured like the other two.
    std::optional<double> train = {};
};

struct LogRecord {
    double time = 0;
    /// Empty for the supervisor's own messages.
    std::optional<std::int64_t> rank;
    /// "info", "warning", "error", or "output" for what a process has printed.
    std::string level;
    /// The message in English, and its origin as `stored_origin` returns it.
    std::string text;
    std::string origin = {};

    Translatable message() const { return restored_message(text, origin); }
};

inline LogRecord log_record(double time, std::optional<std::int64_t> rank, std::string level,
                            const Translatable& message) {
    return {time, rank, std::move(level), message.in_english(), stored_origin(message)};
}

struct MarkerRecord {
    double time = 0;
    std::int64_t step = 0;
    /// "checkpoint", "resume", "non-finite", or the tuner's "switch".
    std::string kind;
};

}  // namespace edgewise
