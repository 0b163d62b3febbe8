#include "core/data/tables/edge_roles.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_headings.h"
#include "core/data/tables/type_names.h"

namespace edgewise {
namespace {

/// Whether the rows are triples such as "ann likes bob", where only the outer columns hold nodes.
bool holds_triples(const ColumnClaims& columns) {
    if (columns.keys().size() != 3 || columns.free_columns().size() != 3 ||
        columns.sample(1).numbers + columns.sample(2).numbers > 0 || !columns.sample(1).repeats())
        return false;
    const auto rows = columns.plan().body();
    std::set<std::string_view> sources;
    for (const auto& row : rows) sources.insert(row.cells[0]);
    const auto has_sources = [&](std::size_t column) {
        return std::ranges::any_of(
            rows, [&](const auto& row) { return sources.contains(row.cells[column]); });
    };
    return has_sources(2) && !has_sources(1);
}

void guess_weight_and_types(ColumnClaims& columns) {
    using enum ColumnRole;
    const auto& keys = columns.keys();
    for (const auto role : {Weight, SourceType, TargetType, EdgeKind}) {
        for (const auto column : columns.free_columns()) {
            if (std::ranges::count(headings_for(role), keys[column]) > 0)
                columns.take_if_free(column, role);
        }
    }
    // NetworkX's write_weighted_edgelist puts the weights in a third column, with no header.
    if (keys.size() != 3 || columns.plan().has_headings()) return;
    const auto cells = columns.sample(2);
    if (cells.fractions > 0 && cells.numbers == cells.filled)
        columns.take_if_free(2, ColumnRole::Weight);
}

/// If the split `matters`, a column of that name is taken whatever it holds. A misspelt part is
/// then an error, and not a reason to draw another split.
void guess_split_of_edges(ColumnClaims& columns, bool matters) {
    using enum ColumnRole;
    for (const auto column : columns.free_columns()) {
        const auto is_headed = [&](ColumnRole role) {
            return std::ranges::count(headings_for(role), columns.keys()[column]) > 0;
        };
        const auto names_a_part = [](const SampleRow& row) {
            return role_named(row.cells[0]).has_value();
        };
        if ((matters && is_headed(Split)) ||
            (is_one_of(columns.keys()[column], {"split", "set", "subset", "part", "partition"}) &&
             std::ranges::any_of(columns.plan().longer_sample({column}), names_a_part)))
            columns.take_if_free(column, Split);
        const auto cells = columns.sample(column);
        for (const auto role : {TrainMask, ValidMask, TestMask, IsLink}) {
            if (is_headed(role) && cells.holds_flags()) columns.take_if_free(column, role);
        }
    }
}

/// Whether the column has a heading such as "txn_id" or "edge", and its values never repeat.
bool holds_edge_ids(const ColumnClaims& columns, std::size_t column) {
    const auto cells = columns.sample(column);
    auto key = columns.keys()[column];
    for (const std::string_view ending : {"id", "no", "nr", "number", "key", "ref", "hash"}) {
        if (key.size() > ending.size() && key.ends_with(ending))
            key.resize(key.size() - ending.size());
    }
    return cells.distinct == cells.filled &&
           is_one_of(key,
                     {"edge",        "link",     "rel",     "relation", "relationship", "row",
                      "record",      "ref",      "tx",      "txn",      "trx",          "trans",
                      "transaction", "transfer", "payment", "order",    "invoice",      "trade",
                      "loan",        "call",     "message", "msg",      "email",        "event",
                      "interaction", "trip",     "flight",  "route",    "match",        "review",
                      "uuid"});
}

/// The free columns that could hold nodes, unless that leaves too few.
std::vector<std::size_t> possible_ends(const ColumnClaims& columns) {
    auto possible = columns.free_columns();
    if (!columns.plan().has_headings()) return possible;
    const std::size_t needed =
        columns.has(ColumnRole::Source) || columns.has(ColumnRole::Target) ? 1 : 2;
    const auto rule_out = [&](auto holds_no_nodes) {
        auto left = possible;
        std::erase_if(left, holds_no_nodes);
        if (left.size() >= needed) possible = left;
    };
    rule_out([&](std::size_t column) {
        const auto words = words_in(columns.plan().headings[column]);
        return !words.empty() && describes_an_edge(words.back());
    });
    rule_out([&](std::size_t column) { return holds_edge_ids(columns, column); });
    return possible;
}

/// The fraction of the smaller set that is also in the other.
double share_in_common(const std::set<std::string>& one, const std::set<std::string>& other) {
    const auto shared =
        std::ranges::count_if(one, [&](const auto& id) { return other.contains(id); });
    return double(shared) / double(std::max<std::size_t>(std::min(one.size(), other.size()), 1));
}

/// Whether the first of three columns holds edge IDs: its values never repeat, and the other two
/// columns share many values.
bool starts_with_edge_ids(ColumnClaims& columns, const std::vector<std::size_t>& three,
                          const PlannedTable* nodes) {
    const auto first = columns.sample(three[0]);
    if (first.filled < 3 || first.distinct < first.filled || columns.sample(three[2]).fractions > 0)
        return false;
    const auto& plan = columns.plan();
    const auto rows = plan.longer_sample(three);
    std::array<std::set<std::string>, 3> values;
    for (const auto& row : rows) {
        for (std::size_t at = 0; at < values.size(); ++at) values[at].insert(id_key(row.cells[at]));
    }
    const auto fewer = std::min(values[1].size(), values[2].size());
    const auto more = std::max(values[1].size(), values[2].size());
    if (values[0].size() < rows.size() || 4 * fewer < more ||
        share_in_common(values[1], values[2]) < 0.3)
        return false;
    if (share_in_common(values[0], values[1]) == 0 && fewer > 2) return true;
    // With so few values, the third column may be weights that overlap the IDs by chance.
    if (fewer < 10) return false;
    if (nodes != nullptr && nodes->longer_sample({}).size() < rows.size()) return true;
    const auto& headings = plan.headings;
    columns.fail(tr("'%1' never repeats, so it may number the edges, which would then go from '%2' "
                    "to '%3'.",
                    headings[three[0]], headings[three[1]], headings[three[2]]),
                 tr("If so, add --column %1=source; if not, add --column %2=source.",
                    shell_command(std::array{plan.selector(three[1])}),
                    shell_command(std::array{plan.selector(three[0])})));
    return false;
}

void take_ends_by_place(ColumnClaims& columns, const PlannedTable* nodes) {
    using enum ColumnRole;
    auto ends = possible_ends(columns);
    if (columns.plan().kind == TableKind::Edges && !columns.has(Source) && !columns.has(Target) &&
        ends.size() > 2 && starts_with_edge_ids(columns, {ends[0], ends[1], ends[2]}, nodes))
        ends.erase(ends.begin());
    // If the first free column looks like edge IDs, prefer a target to the right of the source.
    if (const auto source = columns.plan().column(Source); source && !ends.empty()) {
        const auto behind = std::ranges::upper_bound(ends, *source);
        const bool has_edge_ids =
            columns.sample(ends[0]).distinct == columns.sample(ends[0]).filled;
        if (behind != ends.end() && has_edge_ids) ends.erase(ends.begin(), behind);
    }
    for (const auto column : ends)
        columns.take_if_free(column, columns.has(Source) ? Target : Source);
}

void guess_relation_of_triples(ColumnClaims& columns, bool is_for_links) {
    using enum ColumnRole;
    const auto& plan = columns.plan();
    const auto& keys = columns.keys();
    const bool has_three_columns = keys.size() == 3 && columns.free_columns().size() == 3;
    if (holds_triples(columns) ||
        (is_for_links && has_three_columns && has_relation_in_middle(plan)))
        columns.take(1, is_for_links ? EdgeKind : Ignored);
    for (const auto column : columns.free_columns()) {
        if (is_for_links && is_one_of(keys[column], {"predicate", "relationship"}))
            columns.take_if_free(column, EdgeKind);
    }
}

}  // namespace

bool has_relation_in_middle(const PlannedTable& plan) {
    if (plan.has_headings() || plan.headings.size() != 3) return false;
    const auto rows = plan.longer_sample({0, 1, 2});
    std::array<std::set<std::string>, 3> values;
    for (const auto& row : rows) {
        for (std::size_t at = 0; at < values.size(); ++at) values.at(at).insert(row.cells[at]);
    }
    const auto& [sources, middles, lasts] = values;
    // A relation has few values, and the last column shares the first one's IDs.
    if (ColumnSample(rows, 1).numbers > 0)
        return 3 * middles.size() <= std::min(sources.size(), lasts.size()) &&
               share_in_common(sources, lasts) >= 0.5;
    if (share_in_common(sources, middles) > 0) return false;
    // Otherwise the last column could be a rating or a date, which start with a digit.
    const auto starts_with_digit = [](const std::string& value) {
        return value.find_first_of("0123456789") == 0;
    };
    return share_in_common(sources, lasts) >= 0.5 ||
           (2 * middles.size() <= lasts.size() && 2 * lasts.size() <= rows.size() &&
            std::ranges::none_of(lasts, starts_with_digit));
}

void guess_edge_labels(ColumnClaims& columns, bool nodes_have_labels) {
    const auto& plan = columns.plan();
    if (plan.kind != TableKind::Edges || columns.has_label() || columns.has(ColumnRole::GraphId))
        return;
    const bool may_guess = plan.targets == TargetKind::Edges ||
                           (!plan.targets && !nodes_have_labels && !plan.is_beside_arrays &&
                            plan.is_for_training && !columns.has(ColumnRole::IsLink));
    for (const auto column : columns.free_columns()) {
        if (!is_one_of(columns.keys()[column], {"label", "edgelabel", "class", "y"})) continue;
        const auto rows = plan.longer_sample({column});
        const ColumnSample cells(rows, 0);
        const auto minus_ones = std::ranges::count_if(
            rows, [](const auto& row) { return parse_real(row.cells[0]) == -1; });
        if (plan.targets == TargetKind::Links && cells.filled > 0 &&
            cells.zeros_and_ones + minus_ones == cells.filled)
            columns.take_if_free(column, ColumnRole::IsLink);
        if (may_guess && (plan.targets || (cells.could_be_classes() && cells.distinct > 1)))
            columns.take_if_free(column, ColumnRole::Label);
    }
}

void guess_edge_features(ColumnClaims& columns, std::span<const std::string> label_keys) {
    for (const auto column : columns.free_columns()) {
        const auto& key = columns.keys()[column];
        // An edge's "label" or "class" is often its type, so only its values can tell.
        const bool is_a_name = columns.plan().has_headings() &&
                               std::ranges::count(headings_for(ColumnRole::Label), key) == 0;
        if (columns.plan().grouping_column == column) {
            columns.take(column, ColumnRole::Group);
        } else if (is_a_name && std::ranges::count(label_keys, key) > 0) {
            columns.take_as_label_copy(column);
        } else if (!key.empty() && key != "unnamed0" && !holds_edge_ids(columns, column)) {
            columns.take(column, ColumnRole::Feature);
        }
    }
}

void guess_edge_columns(ColumnClaims& columns, const PlannedTable* nodes, bool is_alone) {
    using enum ColumnRole;
    const auto& plan = columns.plan();
    const auto& keys = columns.keys();
    // For node labels, triples are read as a plain graph.
    const bool is_for_links = plan.targets
                                  ? plan.targets == TargetKind::Links
                                  : is_alone && plan.is_for_training && !plan.is_beside_arrays;
    if (plan.file.extension() == ".cites" && !columns.has(Source))
        columns.take_first_free(Target);  // the cited paper comes first
    if (plan.kind == TableKind::Edges) {
        guess_weight_and_types(columns);
        guess_split_of_edges(columns,
                             plan.is_for_training && (is_for_links || columns.has_label()));
    }
    if (plan.relation && plan.relation->source != plan.relation->destination) {
        if (const auto column = column_for_type(plan.headings, plan.relation->source))
            columns.take_if_free(*column, Source);
        if (const auto column = column_for_type(plan.headings, plan.relation->destination))
            columns.take_if_free(*column, Target);
    }
    if (const auto ends = find_edge_ends(plan.headings)) {
        columns.take_if_free(ends->source, Source);
        columns.take_if_free(ends->target, Target);
    }
    guess_relation_of_triples(columns, is_for_links);
    if (keys.size() > 2 && columns.is_free(0) &&
        is_one_of(keys[0], {"", "id", "edgeid", "index", "unnamed0"}))
        columns.take(0, Ignored);
    take_ends_by_place(columns, nodes);
    if (!columns.has(Source) || !columns.has(Target))
        columns.fail(tr("an edge list needs two columns: source and target."));
}

}  // namespace edgewise
