#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <set>

namespace edgewise {
namespace {

Translator translator = nullptr;

template <typename Values>
std::string fill_slots(std::string_view pattern, const Values& values) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int slot = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (slot >= 0 && slot < std::ssize(values)) {
            text += values.begin()[slot];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

const std::string& english_pattern(const Translatable::Origin& origin) {
    return origin.plural.empty() || origin.count == 1 ? origin.pattern : origin.plural;
}

std::string in_own_language(const Translatable::Origin& origin) {
    if (origin.pattern.empty()) return join(origin.values, "");
    const auto translated = translator != nullptr ? translator(origin) : std::string();
    return fill_slots(translated.empty() ? english_pattern(origin) : translated, origin.values);
}

template <typename... Format>
std::string spell(Format... format) {
    std::array<char, 400> buffer{};
    const auto result = std::to_chars(buffer.data(), buffer.data() + buffer.size(), format...);
    return {buffer.data(), result.ptr};
}

template <typename Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string shell_word(const std::string& word) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@";
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) return word;
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + "'";
}

}  // namespace

std::string to_text(double number) {
    const bool moderate = std::abs(number) >= 1e-5 && std::abs(number) < 1e15;
    return moderate ? spell(number, std::chars_format::fixed) : spell(number);
}

std::string to_text(float number) {
    return spell(number);
}

std::string substitute(std::string_view pattern, std::initializer_list<std::string> values) {
    return fill_slots(pattern, values);
}

Translatable Translatable::from(Origin origin) {
    Translatable message(in_own_language(origin));
    message.origin_ = std::make_shared<const Origin>(std::move(origin));
    return message;
}

const Translatable::Origin* Translatable::origin() const {
    return origin_ && in_own_language(*origin_) == *this ? origin_.get() : nullptr;
}

std::string Translatable::in_english() const {
    const auto* made_from = origin();
    if (made_from == nullptr) return *this;
    std::vector<std::string> values(made_from->values.size());
    std::ranges::transform(made_from->values, values.begin(), &Translatable::in_english);
    return made_from->pattern.empty() ? join(values, "")
                                      : fill_slots(english_pattern(*made_from), values);
}

void set_translator(Translator translate) {
    translator = translate;
}

Translatable tr_count(const char* singular, const char* plural, std::int64_t count) {
    return Translatable::from({singular, {grouped(count)}, plural, count});
}

Translatable join_messages(const std::vector<Translatable>& messages,
                           const Translatable& separator) {
    Translatable::Origin origin;
    for (const auto& message : messages) {
        if (!origin.values.empty()) origin.values.push_back(separator);
        origin.values.push_back(message);
    }
    return Translatable::from(std::move(origin));
}

std::string fixed(double number, int decimals) {
    return spell(number, std::chars_format::fixed, decimals);
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    const int sign = number < 0 ? 1 : 0;
    // The translation of "1,000" supplies the language's thousands separator.
    const auto thousand = tr("1,000");
    const auto separator = thousand.substr(1, thousand.size() - 4);
    for (auto at = std::ssize(digits) - 3; at > sign; at -= 3) digits.insert(at, separator);
    return digits;
}

std::string readable_bytes(std::int64_t bytes) {
    constexpr std::array units{" B", " KiB", " MiB", " GiB", " TiB"};
    auto amount = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < units.size(); ++unit) amount /= 1024;
    return fixed(amount, unit == 0 || amount >= 100 ? 0 : 1) + units[unit];
}

std::string readable_duration(double seconds) {
    if (seconds < 1) return fixed(seconds * 1000, 1) + " ms";
    if (seconds < 60) return fixed(seconds, seconds < 10 ? 2 : 1) + " s";
    const auto pair = [](std::int64_t amount, const char* large, const char* small) {
        return to_text(amount / 60) + large + (amount % 60 < 10 ? "0" : "") + to_text(amount % 60) +
               small;
    };
    const std::int64_t whole = std::llround(seconds);
    return whole < 3600 ? pair(whole, " min ", " s") : pair(whole / 60, " h ", " min");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_whole_text<std::int64_t>(text);
}

std::optional<double> parse_real(std::string_view text) {
    return parse_whole_text<double>(text);
}

std::optional<std::int64_t> parse_bytes(std::string_view text) {
    constexpr std::string_view prefixes = "kmgt";
    const auto digits = text.find_first_not_of("0123456789.");
    if (digits == std::string_view::npos) return std::nullopt;
    const auto amount = parse_real(text.substr(0, digits));
    const auto unit = lowercase(trimmed(text.substr(digits)));
    const auto prefix = unit.empty() ? std::string_view::npos : prefixes.find(unit[0]);
    if (!amount || prefix == std::string_view::npos || !is_one_of(unit.substr(1), {"", "b", "ib"}))
        return std::nullopt;
    const double bytes = *amount * std::pow(unit.substr(1) == "b" ? 1000 : 1024, prefix + 1);
    return bytes < 0x1p62 ? std::optional(std::llround(bytes)) : std::nullopt;
}

std::optional<std::vector<int>> parse_number_list(std::string_view text) {
    constexpr int largest = 65'535;
    std::set<int> numbers;
    for (const auto item : split(text, ',')) {
        const auto ends = split(item, '-');
        const auto first = parse_integer(trimmed(ends.front()));
        const auto last = parse_integer(trimmed(ends.back()));
        if (ends.size() > 2 || !first || !last || *first > *last || *last > largest)
            return std::nullopt;
        for (auto number = *first; number <= *last; ++number) numbers.insert(int(number));
    }
    return std::vector(numbers.begin(), numbers.end());
}

std::string number_list_text(std::span<const int> numbers) {
    std::vector<std::string> items;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
        items.push_back(to_text(numbers[first]) +
                        (last > first ? "-" + to_text(numbers[last]) : ""));
    }
    return join(items, ",");
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> candidates) {
    return std::ranges::find(candidates, text) != candidates.end();
}

std::string shell_command(std::span<const std::string> words) {
    std::vector<std::string> quoted(words.size());
    std::ranges::transform(words, quoted.begin(), shell_word);
    return join(quoted, " ");
}

}  // namespace edgewise
