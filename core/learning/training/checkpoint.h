#pragma once

#include <filesystem>

#include "core/job/position.h"
#include "core/learning/models/layer.h"
#include "core/learning/training/class_shards.h"

// A checkpoint is an .npz file with the position as JSON and every tensor unsharded, so it suits
// any number of ranks and any head. All ranks make these calls, but only rank 0 accesses the file.
namespace edgewise {

std::vector<NamedTensor> with_prefix(const std::string& prefix, std::vector<NamedTensor> tensors);

/// Replaces the previous checkpoint only when the new one is complete.
void save_checkpoint(const std::filesystem::path& file, const Position& position,
                     std::vector<NamedTensor> tensors, const ClassShards& shards);

/// Fills the tensors, whose names and shapes must be the saved ones. Empty if there is no file.
/// `warn` is told if the previous checkpoint stands in for a damaged one.
std::optional<Position> load_checkpoint(const std::filesystem::path& file,
                                        std::span<const NamedTensor> tensors,
                                        const ClassShards& shards,
                                        const std::function<void(const Translatable&)>& warn = {});

}  // namespace edgewise
