#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace edgewise {

void append_utf8(std::string& text, char32_t code_point);

/// Bytes that are not UTF-8 are taken as Latin-1.
std::u32string code_points(std::string_view text);

/// One spelling for texts that Unicode holds to be the same, such as "é" and "e" with an accent.
void compose(std::string& text);

/// Without differences of case, width and ligatures.
std::string folded(const std::string& text);

/// A text file's bytes as UTF-8 without a byte-order mark. UTF-16 is recognised, and anything else
/// that is not UTF-8 is read as Windows-1252. Empty if the bytes need no change.
std::optional<std::string> recode_to_utf8(std::string_view bytes);

}  // namespace edgewise
