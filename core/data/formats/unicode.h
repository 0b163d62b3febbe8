#pragma once

#include <string>
#include <string_view>

namespace edgewise {

void append_utf8(std::string& text, char32_t code_point);

/// Bytes that are not UTF-8 are taken as Latin-1.
std::u32string code_points(std::string_view text);

bool is_ascii(std::string_view text);

/// Normalises to NFC, so that "é" and "e" plus a combining accent compare equal.
void compose(std::string& text);

/// Applies NFKC and case folding, which remove differences of case, width and ligatures.
std::string folded(const std::string& text);

/// How many columns of a terminal the text takes. A Chinese character takes two.
std::size_t terminal_width(std::string_view text);

}  // namespace edgewise
