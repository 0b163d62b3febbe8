#include "core/datasets/edge_roles.h"

#include <algorithm>
#include <set>

#include "core/datasets/table_headings.h"
#include "core/datasets/type_names.h"

namespace edgewise {
namespace {

/// As in "ann likes bob", where only the outer columns hold nodes.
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
    // As NetworkX's write_weighted_edgelist leaves them.
    if (keys.size() != 3 || columns.plan().has_headings()) return;
    const auto cells = columns.sample(2);
    if (cells.fractions > 0 && cells.numbers == cells.filled)
        columns.take_if_free(2, ColumnRole::Weight);
}

}  // namespace

void guess_edge_columns(ColumnClaims& columns) {
    using enum ColumnRole;
    const auto& plan = columns.plan();
    const auto& keys = columns.keys();
    if (plan.file.extension() == ".cites" && !columns.has(Source))
        columns.take_first_free(Target);  // the cited paper comes first
    if (plan.kind == TableKind::Edges) guess_weight_and_types(columns);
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
    if (holds_triples(columns)) columns.take(1, Ignored);
    if (keys.size() > 2 && columns.is_free(0) &&
        is_one_of(keys[0], {"", "id", "edgeid", "index", "unnamed0"}))
        columns.take(0, Ignored);
    columns.take_first_free(Source);
    columns.take_first_free(Target);
    if (!columns.has(Source) || !columns.has(Target))
        columns.fail(tr("an edge list needs two columns: source and target."));
}

}  // namespace edgewise
