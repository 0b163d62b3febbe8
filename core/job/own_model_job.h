#pragma once

#include <filesystem>

#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// What a user's model is built for.
struct OwnModelShape {
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    std::int64_t edge_width = 0;
    std::int64_t relations = 1;
};

/// The JSON from which the Python class `edgewise._model.OwnModel` builds the model.
/// `models_folder` has a folder for each stored source. `repeats_graph` is whether every call has
/// the same edges, which a layer may then cache.
std::string own_model_json(const Config& config, const std::filesystem::path& models_folder,
                           const OwnModelShape& shape, bool repeats_graph = false);

/// Throws InputError if the source is missing.
std::filesystem::path stored_source_folder(const std::filesystem::path& models_folder,
                                           const std::string& model);

/// What the names of the model's tensors start with, in a checkpoint and in an exported module.
inline constexpr const char* own_model_prefix = "model.";

}  // namespace edgewise
