#pragma once

#include "core/base/text.h"

// A message that outlives its process is stored twice: as English text, for people who read the
// database, and as its origin (pattern and values), from which the window translates it.
namespace edgewise {

/// The message's pattern and values as JSON. Empty for plain text.
std::string stored_origin(const Translatable& message);

/// Translates a stored message. Falls back to `english` if `origin` is empty or invalid.
Translatable restored_message(const std::string& english, const std::string& origin);

}  // namespace edgewise
