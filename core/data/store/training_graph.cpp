#include "core/data/store/training_graph.h"

#include "core/base/atomic_file.h"
#include "core/base/made_once.h"
#include "core/base/parallel.h"
#include "core/data/store/array_store.h"
#include "core/data/store/dataset_splits.h"
#include "core/data/store/edge_writer.h"
#include "core/data/store/keyed_split.h"
#include "core/data/store/link_targets.h"
#include "core/graph/edge_merging.h"
#include "core/graph/hidden_edges.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

class TrainingGraphWriter {
public:
    TrainingGraphWriter(const Dataset& whole, DatasetInfo info, const std::filesystem::path& folder,
                        Reverses reverses, const Progress& progress)
        : whole_(whole),
          adds_reverses_(reverses == Reverses::Added),
          info_(std::move(info)),
          partial_(folder),
          arrays_(partial_.path(), info_, progress),
          progress_(progress) {
        progress.update(tr("Setting the held-out edges aside"));
        info_.pairs.groups = relation_groups(whole.graph(), std::ssize(info_.edge_types));
        info_.arrays.clear();
        inherit({"features", "feature_offsets", "feature_columns", "feature_names", "node_names",
                 "node_times", "edge_feature_names"});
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
        arrays_.store("pair_times", targets.times);
        if (info_.edge_facts.follows_time) {
            last_kept_time_ = info_.edge_facts.last_training_time =
                last_training_time(targets.times, targets.roles);
        } else {
            add_held_out(targets.pairs, targets.roles);
            // The files may also hold out edges of other relations.
            add_held_out(whole_.pairs(), whole_.pair_roles());
        }
        finish(targets.pairs);
    }

    /// Without a split, no edge is held out.
    void write_for_labels(std::optional<std::int64_t> split) {
        inherit({"pairs", "pair_features", "pair_times", "labels", "targets", "splits",
                 "graph_of_node", "graph_names"});
        info_.pairs.negatives = 0;
        if (split) add_held_out(whole_.pairs(), whole_.split(*split));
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

    /// For each edge ID, whether training may see that edge.
    std::vector<bool> remaining_edges() const {
        const auto& graph = whole_.graph();
        const auto times = whole_.times();
        HiddenEdges hidden(graph.node_count(), info_.pairs.groups);
        hidden.hide(held_out_, node_range(std::ssize(held_out_)));
        std::vector<bool> remains(graph.edge_count());
        for (NodeId node = 0; node < graph.node_count(); ++node) {
            for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at) {
                remains[graph.edge_id(at)] =
                    !hidden.contains(graph.sources[at], node, graph.edge_type(at)) &&
                    times.of_edge(graph, at, node) <= last_kept_time_;
            }
        }
        return remains;
    }

    /// Each edge is followed by its reverse, so that both keep their own values.
    void append_edge(const ListedEdges& all, EdgeId id, ListedEdges& kept) const {
        kept.append(all, id);
        if (!adds_reverses_) return;
        kept.append(all, id);
        std::swap(kept.edges.sources.back(), kept.edges.destinations.back());
        kept.edges.directions.insert(kept.edges.directions.end(), {incoming_edge, outgoing_edge});
    }

    RawGraph remaining_graph() {
        const auto features = whole_.edge_features();
        const auto times = whole_.edge_times();
        const ListedEdges all{edges_by_id(whole_.graph()),
                              {info_.edge_features(), {features.begin(), features.end()}, {}, {}},
                              {times.begin(), times.end()}};
        const auto remains = remaining_edges();
        ListedEdges kept;
        EdgeId id = 0;
        for (auto& type : info_.edge_types) {
            const auto before = std::ssize(kept.edges.sources);
            for (const auto end = id + type.count; id < end; ++id) {
                if (remains[id]) append_edge(all, id, kept);
            }
            type.count = std::ssize(kept.edges.sources) - before;
        }
        RawGraph raw;
        raw.node_count = whole_.graph().node_count();
        raw.edge_types = info_.edge_types;
        raw.edges = std::move(kept.edges);
        raw.edge_features = std::move(kept.features);
        raw.edge_times = std::move(kept.times);
        return raw;
    }

    void finish(std::span<const NodePair> pairs) {
        auto raw = remaining_graph();
        const auto graph = compress_typed(raw, Direction::AsStored, progress_);
        info_.edges = graph.view().edge_count();
        info_.statistics = graph_statistics(graph.view(), info_.undirected);
        store_edge_arrays(graph, raw, arrays_);
        arrays_.store("edge_directions", graph.directions);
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
    bool adds_reverses_;
    DatasetInfo info_;
    AtomicFolder partial_;
    ArrayStore arrays_;
    const Progress& progress_;
    std::vector<NodePair> held_out_;
    Timestamp last_kept_time_ = end_of_time;
};

std::filesystem::path made_once(const std::filesystem::path& folder, const std::string& name,
                                Reverses reverses,
                                const std::function<void(const std::filesystem::path&)>& write,
                                const Progress& progress) {
    auto own =
        folder / training_graphs / (reverses == Reverses::Added ? name + "-both-ways" : name);
    make_once(own.parent_path(), [&] { return has_manifest(own); }, [&] { write(own); }, progress);
    return own;
}

}  // namespace

std::filesystem::path graph_for_links(const std::filesystem::path& folder,
                                      const std::string& edge_type, std::int64_t seed,
                                      Reverses reverses, const Progress& progress) {
    const auto whole = read_manifest(folder);
    const auto info = info_for_links(whole, edge_type);
    // If the files leave nothing to draw but perhaps the negatives, all seeds share one graph.
    if (edge_type.empty() && whole.pairs.given_split.valid > 0) seed = 0;
    const auto relation = edge_type.empty() ? "all" : to_text(info.pairs.predicted.at(0));
    const auto write = [&](const std::filesystem::path& own) {
        TrainingGraphWriter(Dataset(folder), info, own, reverses, progress)
            .write_for_links(edge_type, seed);
    };
    return made_once(folder, "links-" + relation + "-seed-" + to_text(seed), reverses, write,
                     progress);
}

std::filesystem::path graph_for_labels(const std::filesystem::path& folder,
                                       std::optional<std::int64_t> split, Reverses reverses,
                                       const Progress& progress) {
    if (!split && reverses == Reverses::AsImported) return folder;
    const auto write = [&](const std::filesystem::path& own) {
        const Dataset whole(folder);
        TrainingGraphWriter(whole, whole.info(), own, reverses, progress).write_for_labels(split);
    };
    return made_once(folder, split ? "split-" + to_text(*split) : "whole", reverses, write,
                     progress);
}

}  // namespace edgewise
