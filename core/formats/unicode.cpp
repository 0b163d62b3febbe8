#include "core/formats/unicode.h"

#include <iconv.h>

#include <bit>
#include <memory>

#include "core/base/error.h"

namespace edgewise {
namespace {

/// The length of the UTF-8 sequence that starts the text, or 0 if there is none.
std::size_t sequence_length(std::string_view text) {
    const auto ones = std::size_t(std::countl_one(static_cast<unsigned char>(text[0])));
    if (ones == 0) return 1;
    if (ones == 1 || ones > 4 || ones > text.size()) return 0;
    for (const char next : text.substr(1, ones - 1)) {
        if (std::countl_one(static_cast<unsigned char>(next)) != 1) return 0;
    }
    return ones;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const auto length = sequence_length(text);
        if (length == 0) return false;
        text.remove_prefix(length);
    }
    return true;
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
    if (code_point > 0x10FFFF) code_point = 0xFFFD;
    if (code_point < 0x80) {
        text += static_cast<char>(code_point);
        return;
    }
    const unsigned tail = 1U + unsigned(code_point >= 0x800) + unsigned(code_point >= 0x10000);
    text += static_cast<char>((0xFF80U >> tail) | (code_point >> (6 * tail)));
    for (unsigned i = tail; i-- > 0;) text += char(0x80U | ((code_point >> (6 * i)) & 0x3FU));
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        const auto length = std::max<std::size_t>(sequence_length(text), 1);
        char32_t point = static_cast<unsigned char>(text[0]);
        if (length > 1) point &= 0x7FU >> length;
        for (const char next : text.substr(1, length - 1)) {
            point = (point << 6U) | (static_cast<unsigned char>(next) & 0x3FU);
        }
        points += point;
        text.remove_prefix(length);
    }
    return points;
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
