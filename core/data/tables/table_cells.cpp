#include "core/data/tables/table_cells.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <utility>

#include "core/base/text.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view minus_sign = "\u2212";

bool is_all_digits(std::string_view text) {
    return !text.empty() &&
           std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

}  // namespace

bool is_missing_cell(std::string_view cell) {
    if (!cell.empty() && cell.back() >= '0' && cell.back() <= '9') return false;
    return cell.empty() ||
           (cell.size() <= 4 && is_one_of(lowercase(cell), {"na", "n/a", "nan", "null", "none",
                                                            "#n/a", "<na>", "-", "?", "\\n"}));
}

std::string heading_key(std::string_view heading) {
    auto key = lowercase(heading);
    std::erase_if(key, [](char letter) {
        return std::string_view(" _-.:#").find(letter) != std::string_view::npos;
    });
    return key;
}

std::string id_key(std::string_view cell) {
    if (cell.find('+') != std::string_view::npos && cell[0] != '+' && !is_rounded_id(cell)) {
        const auto number = parse_real(cell);
        if (number && *number == std::floor(*number) && std::abs(*number) < 0x1p53)
            return to_text(static_cast<std::int64_t>(*number));
    }
    const auto mark = cell.find_first_of(".,");
    const auto whole = cell.substr(0, mark);
    const bool has_only_zeros_after = mark != std::string_view::npos && mark + 1 < cell.size() &&
                                      cell.find_last_not_of('0') == mark;
    const bool could_be_grouped = mark + 4 == cell.size() && mark <= 3 && whole != "0";
    const bool is_whole = has_only_zeros_after && !could_be_grouped &&
                          is_all_digits(whole.substr(whole.starts_with('-') ? 1 : 0));
    return std::string(is_whole ? whole : cell);
}

bool is_rounded_id(std::string_view cell) {
    // Excel shows six digits of a number that has twelve or more.
    constexpr std::size_t longest_mantissa = 7;
    const auto exponent = cell.find("E+");
    return exponent <= longest_mantissa &&
           parse_cell_number(cell).value_or(CellNumber()).value >= 1e11;
}

bool is_total_heading(std::string_view cell) {
    return cell.size() < 16 && !cell.empty() && cell[0] > '9' &&
           is_one_of(heading_key(cell), {"total", "totals", "grandtotal", "sum"});
}

std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words;
    char previous = ' ';
    const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto is_letter = [&](char letter) {
        return is_upper(letter) || (letter >= 'a' && letter <= 'z');
    };
    for (const char letter : name) {
        if (is_letter(letter)) {
            if (!is_letter(previous) || (is_upper(letter) && !is_upper(previous)))
                words.emplace_back();
            words.back() += lowercase({&letter, 1});
        }
        previous = letter;
    }
    return words;
}

std::optional<Role> role_named(std::string_view cell) {
    const auto word = lowercase(cell);
    if (is_one_of(word, {"train", "training"})) return Role::Train;
    if (is_one_of(word, {"val", "valid", "validation", "dev"})) return Role::Valid;
    if (is_one_of(word, {"test", "testing"})) return Role::Test;
    return std::nullopt;
}

void note_lookalikes(const std::string& place, const std::vector<std::string>& values,
                     std::vector<std::string>& notes) {
    std::unordered_map<std::string, std::string_view> first_spelling;
    for (const auto& value : values) {
        auto key = is_ascii(value) ? lowercase(value) : folded(value);
        key.erase(key.find_last_not_of(".,;: ") + 1);
        const auto [entry, is_new] = first_spelling.try_emplace(key, value);
        if (is_new) continue;
        notes.push_back(tr("'%1' and '%2' in '%3' look alike, but count as different.",
                           excerpt(entry->second), excerpt(value), place));
        return;
    }
}

std::optional<CellNumber> parse_cell_number(std::string_view cell) {
    if (cell.size() == 1 && is_all_digits(cell)) return CellNumber{double(cell[0] - '0')};
    constexpr std::size_t longest_number = 400;
    if (cell.size() > longest_number) return std::nullopt;
    std::string text(cell);
    if (text.starts_with(minus_sign)) text.replace(0, minus_sign.size(), "-");
    CellNumber number;
    if (const auto mark = std::min(text.find('.'), text.find(',')); mark != std::string::npos) {
        number.decimal_mark = std::exchange(text[mark], '.');
        const auto whole = std::string_view(text).substr(0, mark).substr(text[0] == '-' ? 1 : 0);
        const auto fraction = std::string_view(text).substr(mark + 1);
        number.could_be_grouped = is_all_digits(whole) && whole.size() <= 3 && whole[0] != '0' &&
                                  is_all_digits(fraction) && fraction.size() == 3;
    }
    if (const auto value = parse_real(text);
        value && std::abs(*value) <= std::numeric_limits<float>::max()) {
        number.value = *value;
        return number;
    }
    text = lowercase(text);
    if (is_one_of(text, {"true", "yes"})) return CellNumber{1};
    if (is_one_of(text, {"false", "no"})) return CellNumber{0};
    return std::nullopt;
}

std::string without_thousands(std::string_view cell, char decimal_mark) {
    std::string whole(cell.substr(0, cell.find(decimal_mark)));
    const auto fraction = cell.substr(whole.size());
    const std::string_view other_mark = decimal_mark == '.' ? "," : ".";
    for (const auto separator : std::initializer_list<std::string_view>{
             other_mark, " ", "'", "\u00A0", "\u202F", "\u2019"}) {
        // From the right, for as long as the groups have three digits.
        for (auto digits = std::size_t{3};
             whole.size() > digits + separator.size() && whole[0] != '0'; digits += 3) {
            const auto at = whole.size() - digits - separator.size();
            if (whole.compare(at, separator.size(), separator) != 0) break;
            whole.erase(at, separator.size());
        }
    }
    return whole.append(fraction);
}

bool is_decorated_number(std::string_view cell) {
    if (cell.size() > 64) return false;
    if (cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'))) return true;
    std::string text(cell);
    for (const std::string_view ornament : {"€", "£", "¥", "\u00A0", "\u202F", "\u2019"}) {
        for (auto at = text.find(ornament); at != std::string::npos; at = text.find(ornament)) {
            text.erase(at, ornament.size());
        }
    }
    const auto first = text.find_first_not_of("+-($ ");
    const auto last = text.find_last_not_of("-)%$ ");
    if (first == std::string::npos || last == std::string::npos || last < first) return false;
    const auto core = std::string_view(text).substr(first, last - first + 1);
    // Dots with fewer than three digits between them belong to a date or a version.
    const auto parts = split(core, '.');
    if (parts.size() > 2 && parts[1].size() != 3) return false;
    return core.find_first_not_of("0123456789.,' ") == std::string_view::npos &&
           core.find_first_of(decimal_digits) != std::string_view::npos;
}

}  // namespace edgewise
