#pragma once

#include <filesystem>

#include "core/models/layer.h"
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

std::vector<NamedTensor> with_prefix(const std::string& prefix, std::vector<NamedTensor> tensors);

/// An .npz file with an array for each tensor and the position as JSON. It replaces the previous
/// one only when it is complete.
void save_checkpoint(const std::filesystem::path& file, const Position& position,
                     std::span<const NamedTensor> tensors);

/// Fills the tensors, whose names and shapes must be the saved ones.
Position load_checkpoint(const std::filesystem::path& file, std::span<const NamedTensor> tensors);

}  // namespace edgewise
