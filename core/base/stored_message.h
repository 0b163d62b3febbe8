#pragma once

#include "core/base/text.h"

// A message that outlives its process is stored twice: in English, for whoever reads the database,
// and as its origin, from which a window words it in the user's language.
namespace edgewise {

/// The message's pattern and values as JSON. Empty for plain text.
std::string stored_origin(const Translatable& message);

/// The message in this process's language. Without a usable origin, that is the English text.
Translatable restored_message(const std::string& english, const std::string& origin);

}  // namespace edgewise
