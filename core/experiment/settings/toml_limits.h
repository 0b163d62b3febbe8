#pragma once

#include <string>
#include <string_view>

namespace edgewise {

/// The largest grid, a list of 10,000 numbers, takes about a tenth of this.
inline constexpr std::size_t most_toml_bytes = std::size_t{1} << 20U;

/// Throws TomlError. `source` is the name of the text in the error message.
void check_toml_size(std::size_t bytes, const std::string& source);

/// toml++ limits how deeply values nest, but follows the parts of a dotted key until the stack
/// overflows. This throws TomlError first.
void check_toml_keys(std::string_view text, const std::string& source);

}  // namespace edgewise
