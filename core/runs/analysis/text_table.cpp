#include "core/runs/analysis/text_table.h"

#include <algorithm>
#include <map>

#include "core/base/text.h"

namespace edgewise {
namespace {

std::string markdown_cell(std::string_view text) {
    constexpr std::string_view special = "\\|*_`<>[]~&$";
    std::string cell;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) cell += '\\';
        cell += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return cell;
}

std::string latex_cell(std::string_view text) {
    // A bracket or star at a row's start would be taken for an argument of the \\ before it.
    static const std::map<std::string_view, std::string_view> spellings = {
        {"\\", "\\textbackslash{}"},
        {"~", "\\textasciitilde{}"},
        {"^", "\\textasciicircum{}"},
        {"&", "\\&"},
        {"%", "\\%"},
        {"$", "\\$"},
        {"#", "\\#"},
        {"_", "\\_"},
        {"{", "\\{"},
        {"}", "\\}"},
        {"[", "{[}"},
        {"*", "{*}"},
        {"<", "\\textless{}"},
        {">", "\\textgreater{}"},
        {"|", "\\textbar{}"},
        {"±", "$\\pm$"},
        {"−", "$-$"},
        {"–", "--"},
        {"\n", " "},
        {"\r", " "}};
    std::string cell;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(
            spellings, [&](const auto& spelling) { return text.starts_with(spelling.first); });
        cell += found != spellings.end() ? found->second : text.substr(0, 1);
        text.remove_prefix(found != spellings.end() ? found->first.size() : 1);
    }
    return cell;
}

std::string joined_cells(std::vector<std::string> row, std::string (*escape)(std::string_view),
                         std::string_view separator) {
    for (auto& cell : row) cell = escape(cell);
    return join(row, separator);
}

}  // namespace

std::string markdown_table(const TextTable& table) {
    std::string text;
    for (const auto& row : table) {
        text += "| " + joined_cells(row, markdown_cell, " | ") + " |\n";
        if (&row == &table.front())
            text += "|---|" + join(std::vector<std::string>(row.size() - 1, "--:|"), "") + "\n";
    }
    return text;
}

std::string latex_table(const TextTable& table) {
    auto text =
        "\\begin{tabular}{l" + std::string(table.front().size() - 1, 'r') + "}\n\\toprule\n";
    for (const auto& row : table) {
        text += joined_cells(row, latex_cell, " & ") + " \\\\\n";
        if (&row == &table.front()) text += "\\midrule\n";
    }
    return text + "\\bottomrule\n\\end{tabular}\n";
}

}  // namespace edgewise
