#include "core/runs/results/breakdowns.h"

#include <bit>

#include "core/data/exploration/label_groups.h"
#include "core/graph/graph_collection.h"
#include "core/runs/results/row_scores.h"

namespace edgewise {
namespace {

/// Gives each row the index of its slice, and names the slices.
struct Slicer {
    std::function<std::int64_t(NodeId row)> slice_of;
    std::function<Slice(std::int64_t slice)> describe;
};

/// Slices for 0, 1, 2 to 3, 4 to 7, and so on.
Slicer by_powers_of_two(std::function<std::int64_t(NodeId)> count_of) {
    return {[count_of = std::move(count_of)](NodeId row) {
                return std::int64_t(std::bit_width(std::uint64_t(count_of(row))));
            },
            [](std::int64_t slice) {
                const auto last = std::int64_t((1ULL << std::uint64_t(slice)) - 1);
                const auto first = (last + 1) / 2;
                return Slice{first == last ? to_text(first) : to_text(first) + "–" + to_text(last),
                             std::pair(first, last)};
            }};
}

Slicer by_degree(const Outcomes& outcomes) {
    const auto& graph = outcomes.graph().graph();
    if (outcomes.target_kind() == TargetKind::Graphs) {
        const auto members =
            share(nodes_of_graphs(outcomes.dataset().graph_of_node(), outcomes.rows()));
        return by_powers_of_two([members](NodeId row) { return std::ssize(members->row(row)); });
    }
    return by_powers_of_two([&](NodeId row) {
        if (!is_pair_of_nodes(outcomes.target_kind())) return graph.in_degree(outcomes.target(row));
        return std::min(graph.in_degree(outcomes.pair(row).source),
                        graph.in_degree(outcomes.pair(row).target));
    });
}

std::int64_t common_neighbors(const Graph& graph, const NodePair& pair) {
    const auto sorted_neighbors = [&](NodeId node) {
        std::vector<NodeId> all(graph.in_neighbors(node).begin(), graph.in_neighbors(node).end());
        if (!graph.lists_are_by_source) std::ranges::sort(all);
        all.erase(std::ranges::unique(all).begin(), all.end());
        return all;
    };
    std::vector<NodeId> common;
    std::ranges::set_intersection(sorted_neighbors(pair.source), sorted_neighbors(pair.target),
                                  std::back_inserter(common));
    return std::ssize(common);
}

/// Two labelled nodes are alike if they share a class, or if their first quantities are within half
/// a standard deviation.
bool are_alike(const Outcomes& outcomes, NodeId one, NodeId other) {
    const auto& labels = outcomes.dataset().labels();
    if (labels.targets > 0)
        return std::abs(labels.quantities_of(one)[0] - labels.quantities_of(other)[0]) <=
               outcomes.schema().target_scales[0].deviation / 2;
    if (!labels.multi_label) return labels.values[one] == labels.values[other];
    for (std::int32_t label = 0; label < labels.classes; ++label) {
        if (labels.of(one)[label] == 1 && labels.of(other)[label] == 1) return true;
    }
    return false;
}

Slicer by_homophily(const Outcomes& outcomes) {
    constexpr std::int64_t steps = 5;
    const auto& graph = outcomes.graph().graph();
    if (is_pair_of_nodes(outcomes.target_kind()))
        return by_powers_of_two(
            [&](NodeId row) { return common_neighbors(graph, outcomes.pair(row)); });
    return {[&](NodeId row) {
                const NodeId node = outcomes.target(row);
                std::int64_t labelled = 0;
                std::int64_t alike = 0;
                for (const NodeId other : graph.in_neighbors(node)) {
                    if (other == node || !outcomes.dataset().labels().has_label(other)) continue;
                    ++labelled;
                    alike += int{are_alike(outcomes, node, other)};
                }
                return labelled == 0 ? steps : std::min(steps * alike / labelled, steps - 1);
            },
            [](std::int64_t slice) {
                return Slice{slice == steps
                                 ? std::string(tr("none labelled"))
                                 : to_text(20 * slice) + "–" + to_text(20 * slice + 20) + "%"};
            }};
}

Slicer by_column(const Outcomes& outcomes, const Rows& rows, const DatasetColumn& column) {
    constexpr std::int64_t missing = INT32_MAX;
    const auto& features = outcomes.dataset().features();
    const auto node_of = [&outcomes](NodeId row) {
        return is_pair_of_nodes(outcomes.target_kind()) ? outcomes.pair(row).source
                                                        : outcomes.target(row);
    };
    if (column.kind == DatasetColumn::Kind::Category) {
        return {
            [=, &features, &column](NodeId row) {
                const auto present = column.values_in(features, node_of(row));
                return present.empty() ? missing : present.front();
            },
            [&column](std::int64_t slice) {
                return Slice{slice == missing ? std::string(tr("missing")) : column.values[slice]};
            }};
    }
    std::vector<double> sample;
    for (const auto at : spread_sample(std::ssize(rows), 100'000))
        sample.push_back(features.value_at(node_of(rows[at]), column.first));
    const Quantiles fifths(std::move(sample), 5);
    return {[=, &features, &column](NodeId row) {
                const float value = features.value_at(node_of(row), column.first);
                return std::isnan(value) ? missing : fifths.group_of(value);
            },
            [=](std::int64_t slice) {
                return Slice{slice == missing ? std::string(tr("missing"))
                                              : fifths.name(slice, column)};
            }};
}

Slicer slicer_for(const Outcomes& outcomes, const Rows& rows, const Slicing& slicing) {
    if (slicing.by == Slicing::By::Degree) return by_degree(outcomes);
    if (slicing.by == Slicing::By::Homophily) return by_homophily(outcomes);
    if (slicing.by == Slicing::By::Column) return by_column(outcomes, rows, slicing.column);
    return {[&](NodeId row) { return outcomes.pair(row).relation; },
            [&](std::int64_t relation) {
                return Slice{outcomes.dataset().info().edge_types[relation].name};
            }};
}

void keep_largest_slices(std::vector<Slice>& slices) {
    constexpr std::size_t most = 30;
    std::ranges::stable_sort(slices, std::greater(),
                             [](const Slice& slice) { return slice.rows.size(); });
    if (slices.size() <= most + 1) return;
    Slice others{tr("others")};
    for (const auto& slice : std::span(slices).subspan(most))
        std::ranges::copy(slice.rows, std::back_inserter(others.rows));
    std::ranges::sort(others.rows);
    slices.resize(most);
    slices.push_back(std::move(others));
}

}  // namespace

std::vector<Slicing> slicings_of(const Outcomes& outcomes) {
    using enum Slicing::By;
    const auto kind = outcomes.target_kind();
    if (kind == TargetKind::PointClouds) return {};
    if (kind == TargetKind::Graphs) return {{Degree, tr("Number of nodes")}};
    std::vector<Slicing> all{{Degree, tr("Degree")},
                             {Homophily, tr("Neighbours with a like label")}};
    if (kind != TargetKind::Nodes)
        all = {{Degree, tr("Lower degree of the two nodes")}, {Homophily, tr("Common neighbours")}};
    if (outcomes.schema().pair_relations.size() > 1) all.push_back({Relation, tr("Relation")});

    const auto names = outcomes.dataset().feature_names();
    if (names.empty()) return all;
    const auto columns = with_dates_marked(columns_of(outcomes.dataset().features(), names),
                                           outcomes.dataset().info().notes);
    for (const auto wanted : {DatasetColumn::Kind::Category, DatasetColumn::Kind::Number}) {
        for (const auto& column : columns) {
            if (column.kind == wanted) all.push_back({Column, column.name, column});
        }
    }
    return all;
}

Breakdown break_down(const Outcomes& outcomes, Role role, const Slicing& slicing,
                     const Progress& progress) {
    const auto rows = outcomes.rows_in(role);
    const auto slicer = slicer_for(outcomes, rows, slicing);
    std::map<std::int64_t, Rows> members;
    for (std::size_t done = 0; const NodeId row : rows) {
        if (++done % 4096 == 0) progress.check_cancelled();
        members[slicer.slice_of(row)].push_back(row);
    }
    Breakdown breakdown{slicing, {}};
    for (auto& [index, own] : members)
        breakdown.slices.emplace_back(slicer.describe(index)).rows = std::move(own);
    if (slicing.by == Slicing::By::Relation || slicing.column.kind == DatasetColumn::Kind::Category)
        keep_largest_slices(breakdown.slices);
    for (auto& slice : breakdown.slices) {
        progress.check_cancelled();
        slice.score = score_of(outcomes, slice.rows, role, outcomes.run().metric());
        const auto mistakes = std::ranges::count_if(
            slice.rows, [&](NodeId row) { return outcomes.verdict(row).is_mistake; });
        slice.right = 1 - double(mistakes) / double(slice.rows.size());
    }
    return breakdown;
}

std::string heading_for_right(AnswerKind kind) {
    return std::array{tr("Right"), tr("All labels right"), tr("Within ½ deviation"),
                      tr("In the first 10")}
        .at(std::size_t(kind));
}

TextTable breakdown_table(const Outcomes& outcomes, const Breakdown& breakdown) {
    const auto& metric = outcomes.run().metric();
    TextTable table{
        {breakdown.slicing.title, tr("Count"), metric.title, heading_for_right(outcomes.kind())}};
    for (const auto& slice : breakdown.slices)
        table.push_back({slice.name, grouped(std::ssize(slice.rows)), metric.text(slice.score),
                         fixed(100 * slice.right, 2) + "%"});
    // The last two columns would be the same.
    if (metric.id == Metric::Accuracy && outcomes.kind() == AnswerKind::Class) {
        for (auto& row : table) row.pop_back();
    }
    return table;
}

Chart breakdown_chart(const Outcomes& outcomes, const Breakdown& breakdown) {
    const auto& metric = outcomes.run().metric();
    Chart chart{
        {}, breakdown.slicing.title, metric.with_unit(metric.title), {{ChartSeries::Kind::Bars}}};
    for (const auto& slice : breakdown.slices) {
        chart.series.front().points.push_back(
            {double(chart.categories.size()), metric.scale() * slice.score.value_or(NAN)});
        chart.categories.push_back(slice.name);
    }
    return chart;
}

}  // namespace edgewise
