#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/base/text.h"

// Until a run has finished, its checkpoint has the one before it at its side, in case of damage.
namespace edgewise {

/// Call this before replacing the checkpoint.
void keep_as_previous_checkpoint(const std::filesystem::path& file);
void remove_previous_checkpoint(const std::filesystem::path& file);

/// If `check` finds the checkpoint damaged, puts the previous one in its place and returns a
/// warning. If that will not do either, it throws.
Translatable repair_checkpoint(const std::filesystem::path& file,
                               const std::function<void(const std::filesystem::path&)>& check);

/// Says nothing about one that is missing or damaged.
void refuse_newer_checkpoint(const std::filesystem::path& file);

}  // namespace edgewise
