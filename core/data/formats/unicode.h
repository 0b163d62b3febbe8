#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace edgewise {

void append_utf8(std::string& text, char32_t code_point);

/// Bytes that are not UTF-8 are taken as Latin-1.
std::u32string code_points(std::string_view text);

bool is_ascii(std::string_view text);

/// One spelling for texts that Unicode holds to be the same, such as "é" and "e" with an accent.
void compose(std::string& text);

/// Without differences of case, width and ligatures.
std::string folded(const std::string& text);

struct TextEncoding {
    /// As iconv calls it.
    const char* name = "UTF-8";
    std::size_t unit_bytes = 1;
    /// The length of the byte-order mark that the file starts with.
    std::size_t mark_bytes = 0;
};

/// Judged from a file's first bytes: UTF-16, UTF-32, or else UTF-8.
TextEncoding encoding_of(std::string_view start);

/// Removes the whole characters from `bytes` and converts them. What cannot be decoded becomes
/// U+FFFD, and so does an unfinished character at the end of the file.
std::string take_as_utf8(std::string& bytes, const TextEncoding& encoding, bool at_end);

/// The text with each line that is not UTF-8 read as Windows-1252. Empty if there is none.
std::optional<std::string> repair_utf8(std::string_view text);

/// A whole text file as UTF-8, without a byte-order mark.
std::string recode_to_utf8(std::string bytes);

}  // namespace edgewise
