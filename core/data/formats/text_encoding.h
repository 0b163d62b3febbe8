#pragma once

#include <memory>
#include <string>
#include <string_view>

// Bytes into UTF-8. ICU recognises the encoding and converts it.
namespace edgewise {

class TextDecoder {
public:
    /// For text that begins with `sample`: UTF-8, UTF-16, UTF-32 or Windows-1252.
    explicit TextDecoder(std::string_view sample);
    ~TextDecoder();

    /// Whether even an ASCII letter takes several bytes.
    bool is_wide() const;
    /// Converts the next bytes. A character may be cut between two calls. What is not valid in the
    /// encoding becomes U+FFFD.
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
