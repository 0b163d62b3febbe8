#include "core/data/formats/integer_pairs.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>

#include "core/base/parallel.h"

namespace edgewise {
namespace {

constexpr std::uint64_t in_every_byte(std::uint64_t value) {
    return value * 0x0101010101010101U;
}

/// Consumes a number and returns it, or -1 if there is none. A non-digit must occur before `end`.
inline std::int64_t take_integer(const char*& at, const char* end) {
    const char* start = at;
    std::uint64_t value = 0;
    // Parse eight digits at once, since a loop would mispredict a branch on each number's length.
    if (end - at >= 8) {
        std::memcpy(&value, at, 8);
        value ^= in_every_byte('0');
        const auto others = ((value + in_every_byte(0x80 - 10)) | value) & in_every_byte(0x80);
        const auto digits = static_cast<unsigned>(std::countr_zero(others)) / 8;
        if (digits == 0) return -1;
        value <<= 64 - 8 * digits;
        value = (value * 10 + (value >> 8U)) & 0x00FF00FF00FF00FFU;
        value = (value * 100 + (value >> 16U)) & 0x0000FFFF0000FFFFU;
        value = (value * 10'000 + (value >> 32U)) & 0xFFFFFFFFU;
        at += digits;
    }
    for (; *at >= '0' && *at <= '9'; ++at) value = value * 10 + std::uint64_t(*at - '0');
    const auto length = at - start;
    if (length == 0 || length > 18 || (*start == '0' && length > 1)) return -1;
    return static_cast<std::int64_t>(value);
}

}  // namespace

bool IntegerPairParser::pass_other_cells(const char*& at) const {
    if (*at != separator_ && *at != '\n' && *at != ' ') return false;
    while (separator_ != ' ' && *at == ' ') ++at;
    if (*at != separator_ && *at != '\n') return false;
    std::size_t cells = 2;
    for (; *at != '\n'; ++at) {
        if (*at == '"' || *at == '{' || static_cast<unsigned char>(*at) >= 0x80) return false;
        if (separator_ != ' ') {
            cells += *at == separator_ ? 1 : 0;
        } else if (*at != ' ' && *at != '\t' && (at[-1] == ' ' || at[-1] == '\t')) {
            ++cells;
        }
    }
    return cells == width_;
}

bool IntegerPairParser::parse_piece(std::string_view lines, Piece& piece) const {
    piece.values.clear();
    std::int64_t largest = 0;
    const char* end = lines.data() + lines.size();
    for (const char* at = lines.data(); at < end; ++at) {
        const auto first = take_integer(at, end);
        if (first < 0 || *at != separator_) return false;
        for (++at; *at == ' ';) ++at;
        const auto second = take_integer(at, end);
        if (second < 0 || ((*at != '\n' || width_ != 2) && !pass_other_cells(at))) return false;
        piece.values.push_back(first);
        piece.values.push_back(second);
        largest = std::max({largest, first, second});
    }
    piece.largest = largest;
    return true;
}

bool IntegerPairParser::parse(std::string_view lines) {
    constexpr std::int64_t piece_bytes = 1 << 16;
    const auto line_start = [&](std::int64_t offset) {
        return offset == 0 ? 0 : lines.find('\n', offset - 1) + 1;
    };
    pieces_.resize(divide_up(std::ssize(lines), piece_bytes));
    std::atomic<bool> all_plain = true;
    parallel_for(std::ssize(lines), piece_bytes, [&](std::int64_t begin, std::int64_t end) {
        if (!all_plain) return;
        const auto first = line_start(begin);
        // Work on a local vector, since neighbouring vectors share a cache line.
        auto piece = std::move(pieces_[begin / piece_bytes]);
        if (!parse_piece(lines.substr(first, line_start(end) - first), piece)) all_plain = false;
        pieces_[begin / piece_bytes] = std::move(piece);
    });
    return all_plain;
}

}  // namespace edgewise
