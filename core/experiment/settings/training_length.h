#pragma once

#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

// How a graph of any size, with any number of labels, is sampled and for how long it is trained.
// The times here are calculated for two cores rather than measured, so that one command chooses
// the same settings on every machine.
namespace edgewise {

bool is_small_graph(const DatasetInfo& dataset);
/// Whether a full-graph step is fast enough for this model to take hundreds of steps.
bool suits_full_graph(const Config& config, const DatasetInfo& dataset);

/// Includes the epoch's share of the evaluations.
double nominal_epoch_seconds(const Config& config, const DatasetInfo& dataset,
                             std::int64_t steps_per_epoch);

/// Chooses between the full graph and neighbour sampling, and the batch size, where the user's
/// `chosen` settings leave them open.
void fit_sampling_to_size(const Settings& chosen, Config& config, const DatasetInfo& dataset);

/// Chooses the epochs, the patience and the evaluation interval, where the user has left them open,
/// so that training goes on until the validation score stops improving. If the user has chosen the
/// epochs, all of them are trained.
void fit_stopping(const Settings& chosen, Config& config, const DatasetInfo& dataset,
                  std::int64_t steps_per_epoch);

/// Like `fit_stopping`, but only if there are so few labels that the preset's epochs would give too
/// few steps.
void lengthen_if_too_short(const Settings& chosen, Config& config, const DatasetInfo& dataset,
                           std::int64_t steps_per_epoch);

}  // namespace edgewise
