#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Text and number conversions. None of them depends on the locale.
namespace edgewise {

inline std::string to_text(std::string_view text) {
    return std::string(text);
}
inline std::string to_text(const std::string& text) {
    return text;
}
inline std::string to_text(const char* text) {
    return text;
}
inline std::string to_text(const std::filesystem::path& path) {
    return path.string();
}
std::string to_text(std::integral auto number) {
    return std::to_string(number);
}
/// The shortest spelling that reads back as the same number.
std::string to_text(double number);
std::string to_text(float number);

/// Replaces %1 to %9 in one pass, so a value that itself holds "%2" stays as it is.
std::string substitute(std::string_view pattern, std::initializer_list<std::string> values);

/// Until this is called, messages are in English. Call it before any other thread starts, and
/// before the first message, since catalogues keep theirs.
void set_translator(std::string_view (*translate)(std::string_view pattern));
std::string_view translated(std::string_view pattern);

/// A message for users. The name is the marker that Qt's lupdate extracts.
template <typename... Values>
std::string tr(const char* pattern, const Values&... values) {
    return substitute(translated(pattern), {to_text(values)...});
}

std::string fixed(double number, int decimals);
/// 1234567 as "1,234,567".
std::string grouped(std::int64_t number);
/// Such as "1.5 GiB".
std::string readable_bytes(std::int64_t bytes);
/// Such as "12.0 ms", "3.20 s" or "4 min 05 s".
std::string readable_duration(double seconds);

/// Empty unless the whole text is the number.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);

/// Such as "512 MiB", "1.5GB" or "8G". As in Slurm and Docker, a bare letter is binary.
std::optional<std::int64_t> parse_bytes(std::string_view text);
/// Such as "0-3,8", both ways. Ranges are inclusive, and the numbers come out ascending, once each.
std::optional<std::vector<int>> parse_number_list(std::string_view text);
std::string number_list_text(std::span<const int> numbers);

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> candidates);

template <typename Range>
std::string join(const Range& items, std::string_view separator = ", ") {
    std::string joined;
    std::string_view gap;
    for (const auto& item : items) {
        joined.append(gap).append(to_text(item));
        gap = separator;
    }
    return joined;
}

/// The words as one line that a POSIX shell reads back unchanged.
std::string shell_command(std::span<const std::string> words);

}  // namespace edgewise
