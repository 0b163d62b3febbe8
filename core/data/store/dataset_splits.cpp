#include "core/data/store/dataset_splits.h"

#include <algorithm>
#include <bit>
#include <set>

#include "core/base/random.h"
#include "core/data/formats/text_reader.h"

namespace edgewise {
namespace {

std::function<std::uint64_t(NodeId)> hash_of_ids(const RawGraph& graph) {
    auto of_one = [&graph, types = TypeRanges(graph.node_types)](NodeId target) {
        const auto& names = graph.graph_count > 0 ? graph.graph_names : graph.node_names;
        const auto first = graph.node_types.empty() ? 0 : types.begin(types.type_of(target));
        RandomKey key(0, Purpose::Split);
        for (const unsigned char byte : names.empty() ? to_text(target - first) : names[target])
            key = key.with(byte);
        return key.bits();
    };
    if (!graph.labels_pairs) return of_one;
    // Edges of one relation between the same two nodes get the same number, whichever way they
    // point.
    return [&graph, of_one, types = TypeRanges(graph.node_types)](NodeId row) {
        const auto mixed = [&](NodeId node) {
            return scramble(of_one(node) + (graph.node_types.empty() ? 0 : types.type_of(node)));
        };
        const auto& [source, target, relation] = graph.pairs[row];
        return scramble(mixed(source) + mixed(target) + std::uint64_t(relation));
    };
}

/// The pairs that have a label, each with its random number.
struct LabelledEdges {
    explicit LabelledEdges(const RawGraph& graph)
        : all_rows(graph.target_count()), rows(node_range(all_rows)) {
        std::erase_if(rows, [labels = graph.labels()](NodeId at) { return !labels.has_label(at); });
        std::ranges::transform(rows, std::back_inserter(numbers), hash_of_ids(graph));
    }

    std::vector<RoleBits> for_all_rows(std::span<const RoleBits> roles) const {
        std::vector<RoleBits> split(all_rows);
        for (std::size_t at = 0; at < rows.size(); ++at) split[rows[at]] = roles[at];
        return split;
    }

    NodeId all_rows;
    std::vector<NodeId> rows;
    std::vector<std::uint64_t> numbers;
};

}  // namespace

void refuse_training_on_held_out_nodes(const RawGraph& graph, const std::string& source) {
    const auto trains = [](RoleBits bits) { return (bits & bit_of(Role::Train)) != 0; };
    for (std::size_t first = 0; first < graph.splits.size(); first += graph.target_count()) {
        const auto split = std::span(graph.splits).subspan(first, graph.target_count());
        if (std::ranges::none_of(split, trains) ||
            std::ranges::count(split, bit_of(Role::Train)) > 0)
            continue;
        throw InputError(
            tr("%1: every training node is also a validation or test node.", source),
            tr("Put each node in only one of train, valid and test. For a random split instead, "
               "leave the split's columns out with --ignore, or remove its arrays."));
    }
}

void make_split_disjoint(RawGraph& graph) {
    std::int64_t most_moved = 0;
    for (std::size_t first = 0; first < graph.splits.size(); first += graph.target_count()) {
        std::int64_t moved = 0;
        for (auto& bits : std::span(graph.splits).subspan(first, graph.target_count())) {
            moved += std::popcount(bits) > 1 ? 1 : 0;
            bits = std::bit_floor(bits);  // keeps the highest bit: test, then validation
        }
        most_moved = std::max(most_moved, moved);
    }
    if (most_moved == 0) return;
    graph.notes.push_back(
        tr("Nodes that were in several parts of the split: %1. Test nodes were taken out of "
           "validation, and both kinds out of training.",
           grouped(most_moved)));
}

SplitSizes sizes_of(std::span<const RoleBits> split) {
    const auto size = [&](Role role) {
        return std::ranges::count_if(split, [&](auto bits) { return (bits & bit_of(role)) != 0; });
    };
    return {size(Role::Train), size(Role::Valid), size(Role::Test)};
}

std::vector<RoleBits> draw_split(const RawGraph& graph, std::optional<SplitShares> shares) {
    if (!graph.labels_pairs)
        return split_by_ids(graph.labels(), graph.target_count(), hash_of_ids(graph),
                            shares.value_or(SplitShares()));
    const LabelledEdges edges(graph);
    return edges.for_all_rows(split_of_edges(edges.numbers, shares.value_or(shares_of_edges)));
}

void complete_split_of_edges(RawGraph& graph) {
    const LabelledEdges edges(graph);
    std::vector<RoleBits> roles;
    std::set<std::uint64_t> held_out;
    for (std::size_t at = 0; const auto row : edges.rows) {
        roles.push_back(std::max(graph.splits[row], bit_of(Role::Train)));
        if (roles.back() != bit_of(Role::Train)) held_out.insert(edges.numbers[at]);
        ++at;
    }
    const bool lacks_valid = std::ranges::count(roles, bit_of(Role::Valid)) == 0;
    const auto drawn = split_of_edges(edges.numbers);
    std::int64_t copies = 0;
    for (std::size_t at = 0; at < roles.size(); ++at) {
        if (roles[at] != bit_of(Role::Train)) continue;
        if (held_out.contains(edges.numbers[at])) {
            roles[at] = 0;
            ++copies;
        } else if (lacks_valid && drawn[at] == bit_of(Role::Valid)) {
            roles[at] = drawn[at];
        }
    }
    graph.splits = edges.for_all_rows(roles);
    if (lacks_valid)
        graph.notes.push_back(tr("About 5% of the training edges were taken for validation."));
    if (copies == 0) return;
    graph.notes.push_back(
        tr("Training edges that join the same nodes as a held-out edge, and so were left out: %1.",
           grouped(copies)));
}

std::vector<RoleBits> draw_folds(const RawGraph& graph, std::int64_t folds) {
    const auto labelled = std::ranges::count_if(
        node_range(graph.target_count()), [&](NodeId at) { return graph.labels().has_label(at); });
    if (folds < 2 || folds > std::min<std::int64_t>(labelled, most_folds)) {
        throw InputError(tr("--folds must be from 2 to %1, not %2.",
                            std::min<std::int64_t>(labelled, most_folds), folds));
    }
    if (!graph.labels_pairs)
        return folds_by_ids(graph.labels(), graph.target_count(), folds, hash_of_ids(graph));
    const LabelledEdges edges(graph);
    std::vector<RoleBits> splits;
    for (std::int64_t fold = 0; fold < folds; ++fold)
        std::ranges::copy(edges.for_all_rows(fold_of_edges(edges.numbers, fold, folds)),
                          std::back_inserter(splits));
    return splits;
}

std::string note_on_untrained_classes(const RawGraph& graph) {
    const auto count = std::ssize(graph.splits) / graph.target_count();
    for (std::int64_t split = 0; split < count; ++split) {
        const auto parts =
            std::span(graph.splits).subspan(split * graph.target_count(), graph.target_count());
        std::vector<std::string> names;
        for (const auto label : classes_without_training_nodes(graph.labels(), parts))
            names.push_back(graph.class_names.empty() ? to_text(label) : graph.class_names[label]);
        if (names.empty()) continue;
        return count == 1
                   ? tr("The split has nothing to train these classes on: %1.", heading_list(names))
                   : tr("Split %1 has nothing to train these classes on: %2.", split,
                        heading_list(names));
    }
    return {};
}

}  // namespace edgewise
