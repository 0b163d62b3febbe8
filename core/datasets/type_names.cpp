#include "core/datasets/type_names.h"

#include <set>

#include "core/datasets/file_kinds.h"

namespace edgewise {
namespace {

using NameParts = std::vector<std::string>;

/// Between runs of at least `least` underscores or dashes.
NameParts parts_of_name(const std::string& stem, std::size_t least) {
    NameParts parts(1);
    for (std::size_t at = 0; at < stem.size();) {
        const auto gap = std::min(stem.find_first_not_of("_-", at), stem.size()) - at;
        if (gap >= least) {
            parts.emplace_back();
        } else {
            parts.back() += stem.substr(at, std::max<std::size_t>(gap, 1));
        }
        at += std::max<std::size_t>(gap, 1);
    }
    std::erase(parts, "");
    return parts;
}

bool names_type(const std::string& stem, const std::string& type) {
    return stem == type || stem == type + "s" || stem == type + "es" ||
           (type.ends_with('y') && stem == type.substr(0, type.size() - 1) + "ies");
}

std::optional<EdgeType> relation_named_by(const InputFile& file,
                                          const std::vector<InputFile>& files) {
    if (const auto parts = parts_of_name(file.stem(), 2); parts.size() == 3)
        return EdgeType{parts[1], parts[0], parts[2]};
    // With single underscores, it takes a table of one of the types to be sure.
    const auto parts = parts_of_name(file.stem(), 1);
    if (parts.size() < 2 || kind_by_name(file) || std::ranges::any_of(files, is_edge_table))
        return std::nullopt;
    const auto has_table = [&](const std::string& type) {
        return std::ranges::any_of(
            files, [&](const auto& other) { return names_type(other.stem(), type); });
    };
    const auto middle = std::span(parts).subspan(1, parts.size() - 2);
    if (middle.empty() ? !has_table(parts.front()) || !has_table(parts.back())
                       : !has_table(parts.front()) && !has_table(parts.back()))
        return std::nullopt;
    return EdgeType{middle.empty() ? "to" : join(middle, "_"), parts.front(), parts.back()};
}

}  // namespace

std::vector<TypedName> typed_names(const std::vector<InputFile>& files) {
    std::vector<TypedName> names(files.size());
    std::set<std::string> types;
    for (std::size_t at = 0; at < files.size(); ++at) {
        const auto relation = relation_named_by(files[at], files);
        if (!relation) continue;
        names[at] = {TableKind::Edges, {}, relation};
        types.insert({relation->source, relation->destination});
    }
    if (types.empty()) return {};
    for (std::size_t at = 0; at < files.size(); ++at) {
        const auto stem = files[at].stem();
        const auto kind = kind_by_name(files[at]);
        for (const auto& type : names[at].relation ? std::set<std::string>() : types) {
            if (names_type(stem, type)) {
                names[at] = {TableKind::Nodes, type};
            } else if (kind && !is_edge_table(files[at]) &&
                       names_type(stem.substr(0, stem.find_last_of("_-")), type)) {
                names[at] = {kind, type};
            }
        }
    }
    return names;
}

}  // namespace edgewise
