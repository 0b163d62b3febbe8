#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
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
template <typename Integer>
    requires std::is_integral_v<Integer>
std::string to_text(Integer number) {
    return std::to_string(number);
}
/// The shortest spelling that reads back as the same number.
std::string to_text(double number);
std::string to_text(float number);

/// Replaces %1 to %9 in one pass, so a "%2" inside a value is not replaced.
std::string substitute(std::string_view pattern, std::initializer_list<std::string> values);

/// A message for users, in this process's language. It also remembers the pattern and values that
/// it was made from, so that a run's log can be stored once and shown in any language.
class Translatable : public std::string {
public:
    struct Origin {
        /// The English pattern. If it is empty, the message is the concatenation of the values.
        std::string pattern;
        std::vector<Translatable> values;
        /// Only for `tr_count`: the English pattern to use when `count` is not 1.
        std::string plural = {};
        std::int64_t count = -1;
    };

    Translatable() = default;
    /// Text that is the same in every language, such as a name.
    Translatable(std::string text) : std::string(std::move(text)) {}
    Translatable(const char* text) : std::string(text) {}
    static Translatable from(Origin origin);

    /// Null for plain text, and for a message that has been edited since it was made.
    const Origin* origin() const;
    std::string in_english() const;

private:
    std::shared_ptr<const Origin> origin_;
};

/// Returns the translated pattern, or an empty string if there is no translation.
using Translator = std::string (*)(const Translatable::Origin& message);
/// Until this is called, messages are in English. Call it before any other thread starts and before
/// the first `tr`, since static catalogues keep the text that they were built with.
void set_translator(Translator translate);

inline Translatable message_value(const Translatable& value) {
    return value;
}
Translatable message_value(const auto& value) {
    return to_text(value);
}

/// Translates a message and fills in %1 to %9. Qt's lupdate extracts strings by the name `tr`.
template <typename... Values>
Translatable tr(const char* pattern, const Values&... values) {
    return Translatable::from({pattern, {message_value(values)...}});
}

/// Like `tr`, for a message with singular and plural forms. `count` replaces %1:
/// `tr_count("%1 layer", "%1 layers", 3)`.
Translatable tr_count(const char* singular, const char* plural, std::int64_t count);

/// Like `join`, but the result stays translatable.
Translatable join_messages(const std::vector<Translatable>& messages,
                           const Translatable& separator = ", ");

std::string fixed(double number, int decimals);
/// 1234567 as "1,234,567".
std::string grouped(std::int64_t number);
/// Such as "1.5 GiB".
std::string readable_bytes(std::int64_t bytes);
/// Such as "12.0 ms", "3.20 s" or "4 min 05 s".
std::string readable_duration(double seconds);

/// Empty unless the whole text is a number.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);

/// Parses "512 MiB", "1.5GB" or "8G". As in Slurm and Docker, a bare letter means powers of 1024.
std::optional<std::int64_t> parse_bytes(std::string_view text);
/// Parse and format lists such as "0-3,8". Ranges are inclusive. Parsing sorts the numbers and
/// drops duplicates.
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

/// Quotes and joins the words into a command line for a POSIX shell.
std::string shell_command(std::span<const std::string> words);

}  // namespace edgewise
