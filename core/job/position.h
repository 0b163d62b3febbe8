#pragma once

#include <cmath>

#include "core/data/formats/npz.h"
#include "core/job/reports.h"
#include "core/metrics/thresholds.h"

namespace edgewise {

/// The progress of training. There is no random state, since random numbers derive from the step.
struct Position {
    std::int64_t steps = 0;
    /// The epochs that are complete, including their evaluation and their report.
    std::int64_t epochs = 0;
    std::int64_t last_evaluated_epoch = 0;
    Scores best;
    /// These two go with the best epoch.
    std::optional<double> best_valid_loss;
    Thresholds thresholds;

    /// Totals for the current epoch.
    double epoch_loss_sum = 0;
    std::int64_t epoch_targets = 0;
    double epoch_seconds = 0;
};

/// Users' models may have tensors of any shape.
inline constexpr std::size_t most_weight_dimensions = 16;

/// The product of two larger weights would overflow a float.
inline bool is_usable_weight(float weight) {
    return std::abs(weight) < 1e19F;
}

class NewerCheckpoint : public InputError {
public:
    using InputError::InputError;
};

std::string position_text(const Position& position);
Position parse_position(std::string_view text);

/// A checkpoint stores its position and its format version as one JSON member.
void add_position(NpzWriter& checkpoint, const Position& position);
Position read_position(const NpzReader& checkpoint);

}  // namespace edgewise
