#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/base/cache_counts.h"
#include "core/base/stored_message.h"

// What a worker reports while it trains. Steps and epochs count from 1, and times are seconds that
// the run has been going, over all its resumes.
namespace edgewise {

/// At the best validation epoch so far; with no validation nodes, at the last evaluation.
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
    /// Of the whole batch, so the same on every rank.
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
    /// On parts: what it sent and received for this step's neighbours, features and labels.
    std::int64_t exchanged_bytes = 0;
    /// What is in use on the rank's GPU, by any process.
    std::int64_t gpu_memory_bytes = 0;
    /// For this step's feature rows. The GPU's cache is asked first.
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
    /// Training only.
    double seconds = 0;
    std::int64_t steps = 0;
    std::optional<double> valid;
    std::optional<double> test;
    std::optional<double> valid_loss = {};
};

struct LogRecord {
    double time = 0;
    /// Empty when the supervisor speaks.
    std::optional<std::int64_t> rank;
    /// "info", "warning", "error", or "output" for what a process has printed.
    std::string level;
    /// In English, and as `stored_origin` gives it.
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
