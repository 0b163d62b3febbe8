#include "core/job/feature_matching.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/base/error.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

/// Such as "'age', 'city' and 3 more".
std::string first_few(std::span<const std::string> names) {
    constexpr std::size_t most_shown = 5;
    const auto shown = "'" + join(names.first(std::min(names.size(), most_shown)), "', '") + "'";
    return names.size() <= most_shown
               ? shown
               : tr("%1 and %2 more", shown, grouped(std::int64_t(names.size() - most_shown)));
}

/// The heading of a one-hot feature, including its equals sign. Empty for any other feature.
std::string_view category_heading(std::string_view name) {
    return name.substr(0, name.find('=') + 1);
}

/// Respells the names' headings as in `known`, where they differ only in case or punctuation.
std::vector<std::string> respelled(std::span<const std::string> names,
                                   std::span<const std::string> known) {
    const auto heading_of = [](std::string_view name) { return name.substr(0, name.find('=')); };
    std::set<std::string_view> exact;
    std::unordered_map<std::string, std::string_view> by_key;
    for (const auto& name : known) {
        if (exact.insert(heading_of(name)).second)
            by_key[heading_key(heading_of(name))] = heading_of(name);
    }
    std::vector<std::string> result(names.begin(), names.end());
    for (auto& name : result) {
        const auto heading = heading_of(name);
        if (exact.contains(heading)) continue;
        const auto found = by_key.find(heading_key(heading));
        if (found != by_key.end() && !found->first.empty())
            name.replace(0, heading.size(), found->second);
    }
    return result;
}

/// Throws unless each absent feature is a category that simply does not occur in the dataset.
void check_absent(std::span<const std::string> absent, std::span<const std::string> names,
                  const std::string& dataset) {
    std::set<std::string_view> headings;
    for (const auto& name : names) headings.insert(category_heading(name));
    std::vector<std::string> missing;
    for (const auto& name : absent) {
        const auto heading = category_heading(name);
        if (!heading.empty() && headings.contains(heading)) continue;
        const auto column = heading.empty() ? name : name.substr(0, heading.size() - 1);
        if (missing.empty() || missing.back() != column) missing.push_back(column);
    }
    if (missing.empty()) return;
    throw InputError(
        tr("The dataset '%1' has no values for columns that the model was trained on: %2.", dataset,
           first_few(missing)),
        tr("Import it with those columns, holding the same kinds of value."));
}

}  // namespace

std::vector<std::int32_t> indices_in(std::span<const std::string> known,
                                     std::span<const std::string> sought) {
    // `unused` maps a name to its first unused index, and `next` links indices with the same name.
    std::unordered_map<std::string_view, std::int32_t> unused;
    std::vector<std::int32_t> next(known.size());
    for (auto place = static_cast<std::int32_t>(known.size()) - 1; place >= 0; --place)
        next[place] =
            std::exchange(unused.try_emplace(known[place], no_column).first->second, place);

    std::vector<std::int32_t> places(sought.size(), no_column);
    for (std::size_t i = 0; i < sought.size(); ++i) {
        const auto found = unused.find(sought[i]);
        if (found == unused.end() || found->second == no_column) continue;
        places[i] = std::exchange(found->second, next[found->second]);
    }
    return places;
}

std::vector<std::string> feature_headings(std::span<const std::string> names) {
    std::set<std::string> headings;
    for (const auto& name : names) {
        const auto heading = category_heading(name);
        headings.emplace(heading.empty() ? name : heading);
    }
    return {headings.begin(), headings.end()};
}

FeatureMatch match_features(std::span<const std::string> trained_on,
                            std::span<const std::string> names, const std::string& dataset) {
    const auto alike = respelled(names, trained_on);
    const auto unplaced = [](std::span<const std::string> all, const auto& places) {
        std::vector<std::string> left;
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (places[i] == no_column) left.push_back(all[i]);
        }
        return left;
    };
    FeatureMatch match{indices_in(trained_on, alike), {}};
    check_absent(unplaced(trained_on, indices_in(alike, trained_on)), alike, dataset);
    if (const auto unknown = unplaced(names, match.places); !unknown.empty()) {
        match.warnings.push_back(
            tr("The model was not trained on these features, which are left out: %1.",
               first_few(unknown)));
    }
    return match;
}

}  // namespace edgewise
