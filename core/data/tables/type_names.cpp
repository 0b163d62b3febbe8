#include "core/data/tables/type_names.h"

#include <array>
#include <set>

#include "core/data/tables/file_kinds.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

using NameParts = std::vector<std::string>;

/// Splits a name at each run of at least `least` underscores or dashes.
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

bool names_type(const std::string& word, const std::string& type) {
    return word == type || word == type + "s" || word == type + "es" ||
           (type.ends_with('y') && word == type.substr(0, type.size() - 1) + "ies");
}

bool heads_type(const std::string& heading, const std::string& type) {
    auto key = heading_key(heading);
    if (key.ends_with("id") && key != heading_key(type)) key.resize(key.size() - 2);
    return !key.empty() &&
           (names_type(key, heading_key(type)) || names_type(heading_key(type), key));
}

class TypeNamer {
public:
    explicit TypeNamer(const std::vector<TableLook>& tables)
        : tables_(tables), names_(tables.size()) {}

    std::vector<TypedName> run() {
        // Repeat until no new type appears, since one relation's types may reveal another relation.
        for (std::size_t known = SIZE_MAX; std::exchange(known, types_.size()) != types_.size();) {
            for (std::size_t at = 0; at < tables_.size(); ++at) find_relation(at);
        }
        if (!is_convincing()) return {};
        for (std::size_t at = 0; at < tables_.size(); ++at) {
            if (auto& relation = names_[at].relation) {
                relation->source = singular(relation->source);
                relation->destination = singular(relation->destination);
            } else {
                find_node_type(at);
            }
        }
        return std::move(names_);
    }

private:
    bool has_table(const std::string& type) const {
        return std::ranges::any_of(
            tables_, [&](const auto& table) { return names_type(table.file.stem(), type); });
    }

    std::string singular(const std::string& name) const {
        const auto found = std::ranges::find_if(
            types_, [&](const auto& type) { return type != name && names_type(name, type); });
        return found == types_.end() ? name : *found;
    }

    std::optional<EdgeType> relation_in(const InputFile& file) const {
        if (const auto parts = parts_of_name(file.stem(), 2); parts.size() == 3)
            return EdgeType{parts[1], parts[0], parts[2]};
        const auto parts = parts_of_name(file.stem(), 1);
        if (parts.size() < 2 || kind_by_name(file) ||
            std::ranges::any_of(tables_, is_edge_table, &TableLook::file))
            return std::nullopt;
        const auto middle = std::span(parts).subspan(1, parts.size() - 2);
        const auto known = std::ranges::count_if(
            std::array{parts.front(), parts.back()},
            [&](const auto& type) { return has_table(type) || types_.contains(type); });
        if (known < (middle.empty() ? 2 : 1)) return std::nullopt;
        return EdgeType{middle.empty() ? "to" : join(middle, "_"), parts.front(), parts.back()};
    }

    void find_relation(std::size_t at) {
        const auto relation = relation_in(tables_[at].file);
        if (!relation) return;
        names_[at] = {TableKind::Edges, {}, relation};
        types_.insert({relation->source, relation->destination});
    }

    /// By itself, transfers_between_accounts.csv is more likely a plain edge list.
    bool is_convincing() const {
        const auto is_relation = [](const TypedName& name) { return name.relation.has_value(); };
        if (const auto count = std::ranges::count_if(names_, is_relation); count != 1)
            return count > 1;
        const auto& headings =
            tables_[std::ranges::find_if(names_, is_relation) - names_.begin()].first_row;
        return std::ranges::all_of(types_, [&](const std::string& type) {
            return has_table(type) || column_for_type(headings, type);
        });
    }

    void find_node_type(std::size_t at) {
        const auto& file = tables_[at].file;
        const auto stem = file.stem();
        const auto kind = kind_by_name(file);
        for (const auto& type : types_) {
            if (names_type(stem, type)) {
                names_[at] = {TableKind::Nodes, singular(type)};
            } else if (kind && !is_edge_table(file) &&
                       names_type(stem.substr(0, stem.find_last_of("_-")), type)) {
                names_[at] = {kind, singular(type)};
            }
        }
    }

    const std::vector<TableLook>& tables_;
    std::vector<TypedName> names_;
    std::set<std::string> types_;
};

}  // namespace

std::vector<TypedName> typed_names(const std::vector<TableLook>& tables) {
    return TypeNamer(tables).run();
}

std::optional<std::size_t> column_for_type(const std::vector<std::string>& headings,
                                           const std::string& type) {
    const auto found = std::ranges::find_if(
        headings, [&](const auto& heading) { return heads_type(heading, type); });
    return found == headings.end() ? std::nullopt
                                   : std::optional<std::size_t>(found - headings.begin());
}

}  // namespace edgewise
