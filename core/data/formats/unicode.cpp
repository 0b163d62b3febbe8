#include "core/data/formats/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <optional>

namespace edgewise {
namespace {

const utf8proc_uint8_t* unsigned_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Removes and returns the first code point. If it is not valid UTF-8, returns empty and leaves
/// `text` unchanged.
std::optional<char32_t> take_code_point(std::string_view& text) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(unsigned_bytes(text), std::ssize(text), &point);
    if (length <= 0) return std::nullopt;
    text.remove_prefix(length);
    return static_cast<char32_t>(point);
}

/// Applies a utf8proc mapping. Invalid UTF-8 is returned unchanged.
std::string mapped(const std::string& text, utf8proc_uint8_t* (*map)(const utf8proc_uint8_t*)) {
    const std::unique_ptr<void, void (*)(void*)> result(map(unsigned_bytes(text)), std::free);
    return result ? static_cast<const char*>(result.get()) : text;
}

}  // namespace

void append_utf8(std::string& text, char32_t code_point) {
    const auto point = static_cast<utf8proc_int32_t>(code_point);
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length =
        utf8proc_encode_char(utf8proc_codepoint_valid(point) ? point : 0xFFFD, bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        const auto point = take_code_point(text);
        points += point ? *point : static_cast<unsigned char>(text[0]);
        if (!point) text.remove_prefix(1);
    }
    return points;
}

bool is_ascii(std::string_view text) {
    std::uint64_t seen = 0;
    for (; text.size() >= sizeof(seen); text.remove_prefix(sizeof(seen))) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, text.data(), sizeof(eight));
        seen |= eight;
    }
    for (const unsigned char byte : text) seen |= byte;
    return (seen & 0x8080808080808080U) == 0;
}

void compose(std::string& text) {
    if (!is_ascii(text)) text = mapped(text, utf8proc_NFC);
}

std::string folded(const std::string& text) {
    return mapped(text, utf8proc_NFKC_Casefold);
}

std::size_t terminal_width(std::string_view text) {
    std::size_t width = 0;
    for (const char32_t point : code_points(text))
        width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(point));
    return width;
}

}  // namespace edgewise
