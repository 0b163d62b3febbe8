#include "core/data/store/training_graph.h"

#include "core/base/atomic_file.h"
#include "core/base/made_once.h"
#include "core/base/parallel.h"
#include "core/data/store/array_store.h"
#include "core/data/store/dataset_splits.h"
#include "core/data/store/link_targets.h"
#include "core/graph/hidden_edges.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

class TrainingGraphWriter {
public:
    TrainingGraphWriter(const Dataset& whole, DatasetInfo info, const std::filesystem::path& folder,
                        const Progress& progress)
        : whole_(whole),
          info_(std::move(info)),
          partial_(folder),
          arrays_(partial_.path(), info_, progress),
          progress_(progress) {
        progress.update(tr("Setting the held-out edges aside"));
        info_.pairs.groups = relation_groups(whole.graph(), std::ssize(info_.edge_types));
        info_.arrays.clear();
        inherit({"features", "feature_offsets", "feature_columns", "feature_names", "node_names",
                 "node_times"});
    }

    void write_for_links(const std::string& edge_type, std::int64_t seed) {
        const auto targets = link_targets(whole_, edge_type, info_.pairs.groups, seed);
        info_.pairs.count = std::ssize(targets.pairs);
        info_.pairs.predicted = targets.relations;
        info_.pairs.negatives = std::ssize(targets.negatives);
        info_.pairs.has_given_negatives = targets.has_given_negatives;
        info_.splits = {sizes_of(targets.roles)};
        arrays_.store_rows("pairs", targets.pairs);
        arrays_.store_rows("negatives", targets.negatives);
        arrays_.store("splits", targets.roles, {1, info_.pairs.count});
        add_held_out(targets.pairs, targets.roles);
        // The files may also hold out edges of other relations.
        add_held_out(whole_.pairs(), whole_.pair_roles());
        finish(targets.pairs);
    }

    void write_for_edge_labels(std::int64_t split) {
        inherit({"pairs", "labels", "targets", "splits"});
        info_.pairs.negatives = 0;
        add_held_out(whole_.pairs(), whole_.split(split));
        finish(whole_.pairs());
    }

private:
    void inherit(std::initializer_list<std::string_view> names) {
        for (const auto& name : whole_.info().arrays) {
            if (is_one_of(name, names)) info_.arrays.push_back("../../" + name);
        }
    }

    void add_held_out(std::span<const NodePair> pairs, std::span<const RoleBits> roles) {
        for (std::size_t at = 0; at < roles.size(); ++at) {
            if (roles[at] > bit_of(Role::Train)) held_out_.push_back(pairs[at]);
        }
    }

    GraphArrays remaining_edges() {
        const auto& graph = whole_.graph();
        HiddenEdges hidden(graph.node_count(), info_.pairs.groups);
        hidden.hide(held_out_, node_range(std::ssize(held_out_)));
        std::vector<EdgeList> by_type(info_.edge_types.size());
        for (NodeId node = 0; node < graph.node_count(); ++node) {
            for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
                if (!hidden.contains(graph.sources[at], node, graph.edge_type(at)))
                    by_type[graph.edge_type(at)].add(graph.sources[at], node);
            }
        }
        RawGraph raw;
        raw.node_count = graph.node_count();
        for (std::size_t at = 0; at < by_type.size(); ++at) {
            const auto own = std::move(by_type[at]);
            auto& type = info_.edge_types[at];
            type = {type.name, type.source, type.destination, std::ssize(own.sources)};
            std::ranges::copy(own.sources, std::back_inserter(raw.edges.sources));
            std::ranges::copy(own.destinations, std::back_inserter(raw.edges.destinations));
        }
        raw.edge_types = info_.edge_types;
        return compress_typed(raw, Direction::AsStored, progress_);
    }

    void finish(std::span<const NodePair> pairs) {
        const auto graph = remaining_edges();
        info_.edges = graph.view().edge_count();
        info_.statistics = graph_statistics(graph.view(), info_.undirected);
        arrays_.store("offsets", graph.offsets);
        arrays_.store("sources", graph.sources);
        arrays_.store("edge_ids", graph.edge_ids);
        arrays_.store("edge_types", graph.edge_types);
        // Otherwise every training link is one edge in each direction.
        if (!info_.undirected || info_.is_heterogeneous() || whole_.info().pairs.count > 0) {
            std::vector<EdgeCopies> copies(pairs.size());
            parallel_for(std::ssize(pairs), 4096, [&](std::int64_t begin, std::int64_t end) {
                for (auto at = begin; at < end; ++at)
                    copies[at] = count_copies(graph.view(), pairs[at]);
            });
            arrays_.store_rows("edge_copies", copies);
        }
        info_.bytes = whole_.info().bytes;
        write_manifest(partial_.path(), info_);
        partial_.commit();
    }

    const Dataset& whole_;
    DatasetInfo info_;
    AtomicFolder partial_;
    ArrayStore arrays_;
    const Progress& progress_;
    std::vector<NodePair> held_out_;
};

std::filesystem::path made_once(const std::filesystem::path& folder, const std::string& name,
                                const std::function<void(const std::filesystem::path&)>& write,
                                const Progress& progress) {
    auto own = folder / training_graphs / name;
    make_once(own.parent_path(), [&] { return has_manifest(own); }, [&] { write(own); }, progress);
    return own;
}

}  // namespace

std::filesystem::path graph_for_links(const std::filesystem::path& folder,
                                      const std::string& edge_type, std::int64_t seed,
                                      const Progress& progress) {
    const auto whole = read_manifest(folder);
    const auto info = info_for_links(whole, edge_type);
    // If the files leave nothing to draw but perhaps the negatives, all seeds share one graph.
    if (edge_type.empty() && whole.pairs.given_split.valid > 0) seed = 0;
    const auto relation = edge_type.empty() ? "all" : to_text(info.pairs.predicted.at(0));
    const auto write = [&](const std::filesystem::path& own) {
        TrainingGraphWriter(Dataset(folder), info, own, progress).write_for_links(edge_type, seed);
    };
    return made_once(folder, "links-" + relation + "-seed-" + to_text(seed), write, progress);
}

std::filesystem::path graph_for_edge_labels(const std::filesystem::path& folder, std::int64_t split,
                                            const Progress& progress) {
    const auto write = [&](const std::filesystem::path& own) {
        const Dataset whole(folder);
        TrainingGraphWriter(whole, whole.info(), own, progress).write_for_edge_labels(split);
    };
    return made_once(folder, "split-" + to_text(split), write, progress);
}

}  // namespace edgewise
