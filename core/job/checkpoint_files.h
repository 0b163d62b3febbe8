#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/base/text.h"

// Until a run has finished, its previous checkpoint is kept in case the latest one is damaged.
namespace edgewise {

/// Call this before replacing the checkpoint.
void keep_as_previous_checkpoint(const std::filesystem::path& file);
void remove_previous_checkpoint(const std::filesystem::path& file);

/// If `check` finds the checkpoint damaged, this restores the previous one and returns a warning.
/// It throws if the previous one is unusable too.
Translatable repair_checkpoint(const std::filesystem::path& file,
                               const std::function<void(const std::filesystem::path&)>& check);

/// Throws if a newer Edgewise wrote the checkpoint. A missing or damaged file is ignored.
void refuse_newer_checkpoint(const std::filesystem::path& file);

}  // namespace edgewise
