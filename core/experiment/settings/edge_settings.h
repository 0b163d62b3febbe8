#pragma once

#include "core/data/encoding/edge_encoding.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

// The settings about what edges carry: weights, features, directions and times.
namespace edgewise {

/// Whether the dataset has values on its edges that only a layer for edge features can read.
bool needs_edge_feature_layers(const DatasetInfo& dataset);

/// Turns off `edge_weights` and `edge_features` where the dataset or the model has no use for them.
/// Throws SettingError if the directions cannot be used.
void fit_edge_inputs(Config& config, const DatasetInfo& dataset);

/// These two are for a resolved configuration. The second is about the decoder of labelled edges.
WeightUse weight_use(const Config& config, const DatasetInfo& dataset);
bool reads_pair_features(const Config& config, const DatasetInfo& dataset);

/// If the split follows time, replaces the preset's choices that would read later edges. Throws
/// SettingError for any such choice of the user's.
void fit_to_time(const Settings& chosen, Config& config, const DatasetInfo& dataset);

/// What a run does with the edges' values, including those that it leaves out.
std::vector<Translatable> describe_edge_inputs(const Config& config, const DatasetInfo& dataset);

}  // namespace edgewise
