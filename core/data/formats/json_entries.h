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
        /// The key path, joined with dots. Empty if the entry is not an object.
        std::string name;
        /// An array becomes a list cell (see `list_mark`), and null becomes an empty cell.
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

/// Streams the file's entries or, if `section` is given, the entries under that top-level key.
void for_each_json_entry(const InputFile& file, const std::string& section,
                         const std::function<void(const JsonEntry&)>& visit,
                         const Progress& progress);

}  // namespace edgewise
