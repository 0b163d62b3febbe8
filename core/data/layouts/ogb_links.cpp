#include "core/data/layouts/ogb_links.h"

#include "core/data/formats/limits.h"
#include "core/data/formats/pt_reader.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

class PartReader {
public:
    PartReader(const InputFile& file, Role role, RawGraph& graph, const Progress& progress)
        : arrays_(read_pt(file, progress)),
          role_(bit_of(role)),
          graph_(graph),
          first_(std::ssize(graph.pairs)) {}

    void read() {
        if (arrays_.has("edge")) {
            graph_.pairs.reserve(first_ + arrays_.array("edge").layout().count() / 2);
            for_each_row("edge", [&](const NodePair& pair) { graph_.pairs.push_back(pair); });
        } else {
            read_ends();
        }
        graph_.pair_roles.resize(graph_.pairs.size(), role_);
        if (arrays_.has("edge_neg"))
            for_each_row("edge_neg",
                         [&](const NodePair& pair) { graph_.negatives.push_back({pair, role_}); });
        add_own_negatives("head_neg", &NodePair::source);
        add_own_negatives("tail_neg", &NodePair::target);
        add_own_negatives("target_node_neg", &NodePair::target);
    }

private:
    /// In row-major order. `shape` may have -1 for any size.
    std::vector<std::int32_t> numbers(const std::string& key, const Shape& shape,
                                      std::int64_t limit) const {
        auto array = arrays_.array(key);
        const auto fits = [](std::int64_t wanted, std::int64_t size) {
            return wanted < 0 || wanted == size;
        };
        if (!std::ranges::equal(shape, array.shape(), fits)) array.reject_shape(shape_text(shape));
        auto values = array.read<std::int32_t>();
        if (std::ranges::any_of(values, [&](auto value) { return value < 0 || value >= limit; }))
            throw InputError(tr("%1 has a value outside 0 to %2.", array.name(), limit - 1));
        return values;
    }

    void for_each_row(const std::string& key, const auto& visit) const {
        const auto ends = numbers(key, {-1, 2}, graph_.node_count);
        for (std::size_t at = 0; at < ends.size(); at += 2) visit({ends[at], ends[at + 1]});
    }

    void read_ends() {
        const bool has_triples = arrays_.has("head");
        const auto sources = numbers(has_triples ? "head" : "source_node", {-1}, graph_.node_count);
        const Shape shape{std::ssize(sources)};
        const auto targets =
            numbers(has_triples ? "tail" : "target_node", shape, graph_.node_count);
        const auto relations = has_triples ? numbers("relation", shape, most_types)
                                           : std::vector<std::int32_t>(sources.size());
        for (std::size_t at = 0; at < sources.size(); ++at)
            graph_.pairs.push_back({sources[at], targets[at], relations[at]});
        graph_.has_directed_pairs = true;
    }

    /// The array has a row for each link, of nodes that replace one of its ends.
    void add_own_negatives(const std::string& key, NodeId NodePair::* end) {
        const auto links = std::ssize(graph_.pairs) - first_;
        if (!arrays_.has(key) || links == 0) return;
        limits::require_memory(
            double(sizeof(NegativePair)) * double(arrays_.array(key).layout().count()),
            arrays_.name_of(key));
        const auto nodes = numbers(key, {links, -1}, graph_.node_count);
        for (std::int64_t at = 0; at < std::ssize(nodes); ++at) {
            const auto rival = std::int32_t(first_ + at / (std::ssize(nodes) / links));
            auto pair = graph_.pairs[rival];
            pair.*end = nodes[at];
            graph_.negatives.push_back({pair, role_, rival});
        }
    }

    ArraySet arrays_;
    RoleBits role_;
    RawGraph& graph_;
    std::int64_t first_;
};

}  // namespace

std::vector<InputFile> ogb_link_split_files(const InputFile& folder) {
    const auto splits = folder / "split";
    for (const auto& split : splits.is_folder() ? splits.children() : std::vector<InputFile>()) {
        if (split.is_folder() && (split / "train.pt").is_file())
            return {split / "train.pt", split / "valid.pt", split / "test.pt"};
    }
    return {};
}

void read_ogb_links(std::span<const InputFile> files, RawGraph& graph, const Progress& progress) {
    constexpr std::array roles{Role::Train, Role::Valid, Role::Test};
    for (std::size_t at = 0; at < roles.size(); ++at)
        PartReader(files[at], roles.at(at), graph, progress).read();
    std::vector<Relation> relations(1, {"0"});
    for (const auto& [source, target, relation] : graph.pairs) {
        while (std::ssize(relations) <= relation) relations.push_back({to_text(relations.size())});
        relations[relation].edges.add(source, target);
    }
    graph.node_types = {{"node", graph.node_count, graph.features.width, graph.has_labels()}};
    graph.stored_edges.reset();
    set_relations(graph, std::move(relations));
}

}  // namespace edgewise
