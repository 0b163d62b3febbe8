#include "core/formats/unicode.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "core/base/error.h"

namespace edgewise {
namespace {

const utf8proc_uint8_t* unsigned_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// Removes the first code point and returns it. Empty, with the text left alone, if it is not
/// UTF-8.
std::optional<char32_t> take_code_point(std::string_view& text) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(unsigned_bytes(text), std::ssize(text), &point);
    if (length <= 0) return std::nullopt;
    text.remove_prefix(length);
    return static_cast<char32_t>(point);
}

bool is_utf8(std::string_view text) {
    if (is_ascii(text)) return true;
    while (take_code_point(text)) {
    }
    return text.empty();
}

/// The text itself if it is not UTF-8.
std::string mapped(const std::string& text, utf8proc_uint8_t* (*map)(const utf8proc_uint8_t*)) {
    const std::unique_ptr<void, void (*)(void*)> result(map(unsigned_bytes(text)), std::free);
    return result ? static_cast<const char*>(result.get()) : text;
}

/// What cannot be decoded becomes U+FFFD.
std::string convert_to_utf8(std::string_view bytes, const char* encoding, std::size_t unit_bytes) {
    iconv_t handle = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(handle) == -1) {
        throw Error(tr("This system cannot read %1 text.", encoding), tr("Save it as UTF-8."));
    }
    const std::unique_ptr<void, int (*)(iconv_t)> closer(handle, iconv_close);
    std::string text(3 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    while (iconv(handle, &in, &in_left, &out, &out_left) == std::size_t(-1)) {
        const auto skipped = std::min(unit_bytes, in_left);
        const auto written = std::string_view("\uFFFD").copy(out, out_left);
        in += skipped;
        in_left -= skipped;
        out += written;
        out_left -= written;
    }
    text.resize(text.size() - out_left);
    return text;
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

void compose(std::string& text) {
    if (!is_ascii(text)) text = mapped(text, utf8proc_NFC);
}

std::string folded(const std::string& text) {
    return mapped(text, utf8proc_NFKC_Casefold);
}

std::optional<std::string> recode_to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return convert_to_utf8(bytes, "UTF-16", 2);
    }
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) {
        return convert_to_utf8(bytes, "UTF-16LE", 2);
    }
    if (is_utf8(bytes)) return std::nullopt;
    return convert_to_utf8(bytes, "WINDOWS-1252", 1);
}

}  // namespace edgewise
