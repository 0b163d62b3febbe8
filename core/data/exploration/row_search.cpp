#include "core/data/exploration/row_search.h"

#include <cmath>
#include <limits>

#include "core/data/formats/unicode.h"

namespace edgewise {
namespace {

/// Each row's key is computed once.
void sort_by_keys(std::vector<NodeId>& rows, const auto& key_of, bool is_descending,
                  const Progress& progress) {
    std::vector<std::pair<decltype(key_of(0)), NodeId>> keyed;
    keyed.reserve(rows.size());
    for (const NodeId row : rows) {
        if (keyed.size() % 4096 == 0) progress.check_cancelled();
        keyed.emplace_back(key_of(row), row);
    }
    std::ranges::stable_sort(keyed, [&](const auto& one, const auto& other) {
        return is_descending ? other.first < one.first : one.first < other.first;
    });
    std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
}

}  // namespace

std::optional<double> leading_number(std::string_view cell) {
    auto digits = to_text(cell.substr(0, cell.find_first_of(" %")));
    std::erase(digits, ',');
    const auto number = parse_real(digits.starts_with('+') ? digits.substr(1) : digits);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::vector<NodeId> search_rows(std::vector<NodeId> rows, const RowSearch& search,
                                const Progress& progress) {
    const auto typed = folded(to_text(trimmed(search.text)));
    std::vector<NodeId> exact;
    if (!typed.empty()) {
        std::size_t done = 0;
        std::erase_if(rows, [&, words = split(typed, ' ')](NodeId row) {
            if (++done % 4096 == 0) progress.check_cancelled();
            const auto text = folded(search.searched(row));
            if (text.substr(0, text.find('\n')) != typed)
                return std::ranges::any_of(
                    words, [&](auto word) { return text.find(word) == std::string::npos; });
            exact.push_back(row);
            return true;
        });
    }
    if (search.sorted_by_number) {
        const auto key_of = [&](NodeId row) {
            const double number = search.sorted_by_number(row);
            return std::isnan(number) ? -std::numeric_limits<double>::infinity() : number;
        };
        sort_by_keys(rows, key_of, search.is_descending, progress);
    } else if (search.sorted_by_text) {
        const auto key_of = [&](NodeId row) {
            auto text = search.sorted_by_text(row);
            return std::pair(leading_number(text).value_or(INFINITY), std::move(text));
        };
        sort_by_keys(rows, key_of, search.is_descending, progress);
    }
    rows.insert(rows.begin(), exact.begin(), exact.end());
    return rows;
}

}  // namespace edgewise
