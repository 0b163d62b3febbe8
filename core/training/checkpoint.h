#pragma once

#include <filesystem>

#include "core/models/layer.h"
#include "core/workspace/position.h"

namespace edgewise {

std::vector<NamedTensor> with_prefix(const std::string& prefix, std::vector<NamedTensor> tensors);

/// An .npz file with an array for each tensor and the position as JSON. It replaces the previous
/// one only when it is complete.
void save_checkpoint(const std::filesystem::path& file, const Position& position,
                     std::span<const NamedTensor> tensors);

/// Fills the tensors, whose names and shapes must be the saved ones.
Position load_checkpoint(const std::filesystem::path& file, std::span<const NamedTensor> tensors);

}  // namespace edgewise
