#pragma once

#include "core/data/exploration/label_groups.h"
#include "core/figures/drawing.h"
#include "core/runs/results/outcomes.h"

namespace edgewise {

enum class MapColors : std::uint8_t { Truth, Prediction, Error };

/// A UMAP of the last hidden layer's outputs, for at most a few thousand rows. The keys are rows,
/// and at least half of them are held out, if so many are.
Drawing embedding_map(const Outcomes& outcomes, const Progress& progress = {});

void color_map(const Outcomes& outcomes, MapColors colors, Drawing& map);

/// A row's ID, truth and prediction, in a few lines.
std::string describe_row(const Outcomes& outcomes, NodeId row);

/// The group of the row's prediction, in the terms of LabelGroups.
std::int64_t predicted_group(const Outcomes& outcomes, const LabelGroups& groups, NodeId row);

}  // namespace edgewise
