#pragma once

#include <string>
#include <vector>

namespace edgewise {

/// The first row holds the headings. The first column is text, and the others are numbers.
using TextTable = std::vector<std::vector<std::string>>;

/// Both formats escape the cells' text.
std::string markdown_table(const TextTable& table);
/// A tabular, for the booktabs package.
std::string latex_table(const TextTable& table);

}  // namespace edgewise
