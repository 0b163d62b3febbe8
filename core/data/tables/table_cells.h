#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/graph/node_data.h"

// Interprets the cells and headings of users' tables.
namespace edgewise {

/// Empty, or a word such as "NA", "NaN", "null" or "#N/A".
bool is_missing_cell(std::string_view cell);

/// A heading in lower case without blanks and punctuation, so "Node ID" matches "node_id".
std::string heading_key(std::string_view heading);

/// Splits a name into lower-case words: "userEdges_2024" gives "user" and "edges".
std::vector<std::string> words_in(std::string_view name);

/// Undoes a conversion of an ID or class to floating point: "7.0" and "7e+00" become "7". Anything
/// else is unchanged, including leading zeros and "7,000", which may be 7000.
std::string id_key(std::string_view cell);

/// Whether a spreadsheet has rounded a long ID, as in "1.23457E+11".
bool is_rounded_id(std::string_view cell);

/// "Total", "Sum" and the like.
bool is_total_heading(std::string_view cell);

/// "train", "val", "Validation" and the like.
std::optional<Role> role_named(std::string_view cell);

/// Adds a note if two values differ only in case or trailing punctuation. `place` names the column
/// or file.
void note_lookalikes(const std::string& place, const std::vector<std::string>& values,
                     std::vector<std::string>& notes);

struct CellNumber {
    double value = 0;
    /// '.' or ',', or 0 if the number has none.
    char decimal_mark = 0;
    /// Whether the mark could also group thousands, as in "1,234".
    bool could_be_grouped = false;
};

/// A number that a float can hold, with either decimal mark, or true/false or yes/no as 1 and 0.
std::optional<CellNumber> parse_cell_number(std::string_view cell);

/// Removes thousands separators: "1,234.5" becomes "1234.5" if the decimal mark is a point. Only
/// separators before groups of three digits are removed.
std::string without_thousands(std::string_view cell, char decimal_mark);

/// Whether the cell is a formatted number that is not parsed, such as "1,234.50", "12%" or "$5", or
/// a spreadsheet error such as "#DIV/0!".
bool is_decorated_number(std::string_view cell);

}  // namespace edgewise
