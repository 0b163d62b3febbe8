#include "core/data/formats/unicode.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "core/base/error.h"

namespace edgewise {
namespace {

const utf8proc_uint8_t* unsigned_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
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

TextEncoding encoding_of(std::string_view start) {
    using namespace std::string_view_literals;
    if (start.starts_with("\xEF\xBB\xBF")) return {"UTF-8", 1, 3};
    if (start.starts_with("\xFF\xFE\0\0"sv)) return {"UTF-32LE", 4, 4};
    if (start.starts_with("\xFF\xFE")) return {"UTF-16LE", 2, 2};
    if (start.starts_with("\xFE\xFF")) return {"UTF-16BE", 2, 2};
    if (start.size() < 4) return {};
    if (start[0] != 0 && start[1] == 0 && start[2] != 0 && start[3] == 0) return {"UTF-16LE", 2, 0};
    if (start[0] == 0 && start[1] != 0 && start[2] == 0 && start[3] != 0) return {"UTF-16BE", 2, 0};
    return {};
}

std::string take_as_utf8(std::string& bytes, const TextEncoding& encoding, bool at_end) {
    iconv_t handle = iconv_open("UTF-8", encoding.name);
    if (reinterpret_cast<std::intptr_t>(handle) == -1) {
        throw Error(tr("This system cannot read %1 text.", encoding.name), tr("Save it as UTF-8."));
    }
    const std::unique_ptr<void, int (*)(iconv_t)> closer(handle, iconv_close);
    std::string text(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    while (iconv(handle, &in, &in_left, &out, &out_left) == std::size_t(-1)) {
        if (errno == EINVAL && !at_end) break;
        const auto skipped = std::min(encoding.unit_bytes, in_left);
        const auto written = std::string_view("\uFFFD").copy(out, out_left);
        in += skipped;
        in_left -= skipped;
        out += written;
        out_left -= written;
    }
    bytes.erase(0, bytes.size() - in_left);
    text.resize(text.size() - out_left);
    return text;
}

std::optional<std::string> repair_utf8(std::string_view text) {
    if (is_utf8(text)) return std::nullopt;
    std::string repaired;
    while (!text.empty()) {
        std::string line(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(line.size());
        repaired += is_utf8(line) ? line : take_as_utf8(line, {"WINDOWS-1252"}, true);
    }
    return repaired;
}

std::string recode_to_utf8(std::string bytes) {
    const auto encoding = encoding_of(bytes);
    bytes.erase(0, encoding.mark_bytes);
    if (encoding.unit_bytes > 1) return take_as_utf8(bytes, encoding, true);
    auto repaired = repair_utf8(bytes);
    return repaired ? std::move(*repaired) : std::move(bytes);
}

}  // namespace edgewise
