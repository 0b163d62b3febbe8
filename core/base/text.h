#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include <type_traits>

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

/// Replaces %1 to %9 in one pass, so a value that itself holds "%2" stays as it is.
std::string substitute(std::string_view pattern, std::initializer_list<std::string> values);

/// A message for users, in this process's language. It also remembers the pattern and values that
/// it was made from, so that a run's log can be stored once and shown in any language.
class Translatable : public std::string {
public:
    struct Origin {
        /// In English. Without one, the message is its values, one after another.
        std::string pattern;
        std::vector<Translatable> values;
        /// Only for a message about `count` things: the English pattern for any count but one.
        std::string plural = {};
        std::int64_t count = -1;
    };

    Translatable() = default;
    /// Text that is the same in every language, such as a name.
    Translatable(std::string text) : std::string(std::move(text)) {}
    Translatable(const char* text) : std::string(text) {}
    static Translatable from(Origin origin);

    /// Null for text that has none, or that has been edited since it was made.
    const Origin* origin() const;
    std::string in_english() const;

private:
    std::shared_ptr<const Origin> origin_;
};

/// Gives the pattern in another language, or an empty text if there is no translation.
using Translator = std::string (*)(const Translatable::Origin& message);
/// Until this is called, messages are in English. Call it before any other thread starts, and
/// before the first message, since catalogues keep theirs.
void set_translator(Translator translate);

inline Translatable message_value(const Translatable& value) {
    return value;
}
Translatable message_value(const auto& value) {
    return to_text(value);
}

/// A message for users. The name is the marker that Qt's lupdate extracts.
template <typename... Values>
Translatable tr(const char* pattern, const Values&... values) {
    return Translatable::from({pattern, {message_value(values)...}});
}

/// The same for a message whose wording depends on `count`, which takes the place of %1:
/// `tr_count("%1 layer", "%1 layers", 3)`.
Translatable tr_count(const char* singular, const char* plural, std::int64_t count);

/// `join` for messages, which stay translatable.
Translatable join_messages(const std::vector<Translatable>& messages,
                           const Translatable& separator = ", ");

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
