#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/data/formats/input_file.h"

namespace edgewise {

/// One element of a JSON array or object, or one line of JSON Lines, as text.
struct JsonEntry {
    struct Field {
        /// Empty for the entry itself, and with dots for what is nested.
        std::string name;
        /// An array is a marked list, and null is empty.
        std::string cell;
    };

    std::optional<std::string> key;
    std::vector<Field> fields;
    /// From 1. In JSON Lines, it is the line.
    std::int64_t number = 0;
};

bool is_json_lines(const InputFile& file);

/// The first few keys, if the file is one object.
std::vector<std::string> first_json_keys(const InputFile& file, const Progress& progress);

/// Streams the entries of the file, or of what it has under the key `section`.
void for_each_json_entry(const InputFile& file, const std::string& section,
                         const std::function<void(const JsonEntry&)>& visit,
                         const Progress& progress);

}  // namespace edgewise
