#pragma once

#include "core/data/store/dataset_encoding.h"
#include "core/experiment/catalogue/config.h"

// What a run works out from its dataset before it trains.
namespace edgewise {

/// The folder of the dataset that a run trains on: `folder` itself or its training graph, which is
/// written on first use.
std::filesystem::path folder_for_task(const std::filesystem::path& folder, const Config& config,
                                      const Progress& progress = {});

/// The same for a dataset that a trained model is applied to, where no edge is held out.
std::filesystem::path folder_for_prediction(const std::filesystem::path& folder,
                                            const Config& config, const Progress& progress = {});

/// The encodings of a new run on a dataset's folder or a partition directory.
Encoding encoding_for(const std::filesystem::path& folder, const Config& config);
EdgeEncoding edge_encoding_for(const std::filesystem::path& folder, const Config& config);

/// Describes the encoding in a sentence or two. `names` are the features' names, and may be empty.
Translatable describe_encoding(const Encoding& encoding, std::span<const std::string> names);

/// A row of `config.hidden` spectral coordinates for each node. They are computed on first use, and
/// cached in the dataset's folder.
MappedNpy cached_spectral_coordinates(const std::filesystem::path& folder, const Config& config,
                                      const Progress& progress = {});

}  // namespace edgewise
