#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

// Converts text to UTF-8, using ICU to detect the encoding.
namespace edgewise {

class TextDecoder {
public:
    /// `Narrow` rules out UTF-16 and UTF-32, for the middle of a file that began as neither.
    enum class Width : std::uint8_t { Any, Narrow };

    /// Detects the encoding from `sample`, the start of the text: UTF-8, UTF-16, UTF-32 or
    /// Windows-1252.
    explicit TextDecoder(std::string_view sample, Width width = Width::Any);
    ~TextDecoder();

    /// Whether even ASCII characters take several bytes, as in UTF-16 and UTF-32.
    bool is_wide() const;
    /// Converts the next bytes. A character may be split between two calls. Invalid input becomes
    /// U+FFFD.
    std::string decode(std::string_view bytes, bool at_end = true);

private:
    struct Converter;
    std::unique_ptr<Converter> converter_;
};

/// A whole text file, or its start, as UTF-8 without a byte-order mark.
std::string recode_to_utf8(std::string_view bytes);

inline constexpr std::string_view byte_order_mark = "\uFEFF";
inline constexpr std::string_view replacement_character = "\uFFFD";

}  // namespace edgewise
