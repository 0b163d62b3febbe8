#pragma once

#include <string>
#include <string_view>

namespace edgewise {

/// A list of 10,000 numbers, which makes the largest grid, takes about a tenth of this.
inline constexpr std::size_t most_toml_bytes = std::size_t{1} << 20U;

/// Throws TomlError, in which `source` names the text.
void check_toml_size(std::size_t bytes, const std::string& source);

/// toml++ limits how deeply values nest, but follows the parts of a dotted key until the stack
/// overflows. This throws TomlError first.
void check_toml_keys(std::string_view text, const std::string& source);

}  // namespace edgewise
