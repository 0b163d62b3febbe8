#pragma once

#include "core/experiment/settings/grid.h"

// The keywords of a user's model. `--arg alpha=0.1` sets the parameter "arg.alpha", which grids,
// searches and comparisons treat like any other. The parameter "arg" itself only stands for all of
// them in a form or a table, and is never a key of Settings.
namespace edgewise {

inline constexpr const char* arguments_key = "arg";
inline constexpr std::string_view argument_prefix = "arg.";

/// Null unless the key is the prefix and a Python name. The result stays valid.
const Parameter* argument_parameter(std::string_view key);

/// Splits at separators that are outside any brackets and quotes.
std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator);

/// The names and values in text such as "lr=0.1 hidden=64,128". Empty if it has another form.
std::vector<std::pair<std::string, std::string>> assignments_in(std::string_view text);
/// Like that, with the prefix before each name. Throws SettingError.
std::vector<std::pair<std::string, std::string>> arguments_in(std::string_view text);
/// The grid's arguments, as `arguments_in` reads them.
std::string arguments_text(const Grid& grid);

/// The parameters for the keys of a map or a set, in display order and with the arguments last.
template <typename Keyed>
std::vector<const Parameter*> parameters_in(const Keyed& keyed) {
    std::vector<const Parameter*> found;
    for (const auto& entry : parameters()) {
        if (keyed.contains(entry.key)) found.push_back(&entry);
    }
    for (const auto& item : keyed) {
        const Parameter* entry = nullptr;
        if constexpr (requires { item.first; }) {
            entry = argument_parameter(item.first);
        } else {
            entry = argument_parameter(item);
        }
        if (entry != nullptr) found.push_back(entry);
    }
    return found;
}

}  // namespace edgewise
