#include "core/experiment/settings/toml_limits.h"

#include <algorithm>

#include "core/data/formats/limits.h"
#include "core/experiment/settings/grid_toml.h"

namespace edgewise {
namespace {

/// The length of the string that the text starts with, quotes included.
std::size_t toml_string_length(std::string_view text) {
    const char quote = text.front();
    const bool is_multiline = text.starts_with(std::string(3, quote));
    const std::string ending(is_multiline ? 3 : 1, quote);
    for (auto at = ending.size(); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (text.substr(at).starts_with(ending)) {
            // A string of several lines may itself end in quotes.
            return is_multiline ? text.find_first_not_of(quote, at) : at + 1;
        }
    }
    return text.size();
}

}  // namespace

void check_toml_size(std::size_t bytes, const std::string& source) {
    if (bytes <= most_toml_bytes) return;
    throw TomlError(source, 1,
                    tr("The text has %1, and an experiment may have at most %2.",
                       readable_bytes(std::int64_t(bytes)), readable_bytes(most_toml_bytes)));
}

void check_toml_keys(std::string_view text, const std::string& source) {
    int parts = 1;
    for (auto rest = text; !rest.empty();) {
        const char letter = rest.front();
        std::size_t length = 1;
        if (letter == '"' || letter == '\'') length = toml_string_length(rest);
        if (letter == '#') length = rest.find('\n');
        if (letter == '\n' || letter == '=' || letter == ',') parts = 1;
        if (letter == '.' && ++parts > limits::nesting) {
            const auto line =
                1 + std::ranges::count(text.substr(0, text.size() - rest.size()), '\n');
            throw TomlError(source, int(line),
                            tr("A key has more than %1 dotted parts.", limits::nesting));
        }
        rest.remove_prefix(std::min(length, rest.size()));
    }
}

}  // namespace edgewise
