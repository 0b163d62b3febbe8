#pragma once

#include "core/formats/npz.h"
#include "core/workspace/records.h"

namespace edgewise {

/// Where training stands. Random numbers need no state: they follow from the step.
struct Position {
    std::int64_t steps = 0;
    /// Epochs that have been evaluated, if due, and reported.
    std::int64_t epochs = 0;
    std::int64_t last_evaluated_epoch = 0;
    Scores best;

    /// Of the epoch under way.
    double epoch_loss_sum = 0;
    std::int64_t epoch_targets = 0;
    double epoch_seconds = 0;
};

class NewerCheckpoint : public InputError {
public:
    using InputError::InputError;
};

/// A checkpoint holds its position, and its format's version, as one member of JSON.
void add_position(NpzWriter& checkpoint, const Position& position);
Position read_position(const NpzReader& checkpoint);

}  // namespace edgewise
