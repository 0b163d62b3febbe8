#include "core/graph/generator.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/graph/typed_graph.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

constexpr double pareto_exponent = 1.8;
constexpr double same_class_share = 0.6;
constexpr double class_centre_length = 2.5;
/// Generated features are dense, so at this limit a single node takes 4 MiB.
constexpr std::int64_t most_generated_features = 1 << 20;

enum GeneratorStream : std::uint8_t {
    Classes,
    Weights,
    Edges,
    Centres,
    Noise,
    Roles,
    ExtraLabels,
    Types
};

/// Samples nodes in proportion to their expected degree, from the whole graph or from one class. It
/// searches the cumulative degrees of the nodes, which are sorted by class.
class DegreeWeightedSampler {
public:
    DegreeWeightedSampler(std::span<const std::int32_t> class_of, std::int32_t classes,
                          RandomKey key)
        : nodes_(node_range(std::ssize(class_of))), class_starts_(classes + 1, 0) {
        std::ranges::stable_sort(nodes_, {}, [&](NodeId node) { return class_of[node]; });
        const double longest = std::max(1.0, std::sqrt(static_cast<double>(nodes_.size())) / 2);
        RandomStream random(key);
        double end = 0;
        for (const NodeId node : nodes_) {
            const double length =
                std::min(std::pow(1 - random.uniform(), -1 / pareto_exponent), longest);
            ends_.push_back(end += length);
            class_starts_[class_of[node] + 1] += length;
        }
        std::partial_sum(class_starts_.begin(), class_starts_.end(), class_starts_.begin());
    }

    NodeId any_node(double uniform) const { return node_at(uniform * ends_.back()); }
    NodeId node_of_class(std::int32_t label, double uniform) const {
        return node_at(std::lerp(class_starts_[label], class_starts_[label + 1], uniform));
    }

private:
    NodeId node_at(double position) const {
        return nodes_[std::upper_bound(ends_.begin(), ends_.end() - 1, position) - ends_.begin()];
    }

    std::vector<NodeId> nodes_;
    std::vector<double> ends_;
    std::vector<double> class_starts_;
};

EdgeList draw_edges(const GraphShape& shape, std::span<const std::int32_t> class_of, RandomKey key,
                    const Progress& progress) {
    const DegreeWeightedSampler ruler(class_of, shape.classes, key.with(Weights));
    const std::int64_t pairs = shape.edges / 2;
    constexpr std::int64_t pairs_per_round = 1 << 20;
    EdgeList edges;
    edges.sources.reserve(pairs);
    edges.destinations.reserve(pairs);
    std::vector<std::pair<NodeId, NodeId>> round;
    for (std::int64_t first = 0; first < pairs; first += pairs_per_round) {
        progress.update(tr("Drawing edges"), double(first) / double(pairs));
        round.resize(std::min(pairs_per_round, pairs - first));
        parallel_for(std::ssize(round), 8192, [&](std::int64_t begin, std::int64_t end) {
            for (auto i = begin; i < end; ++i) {
                RandomStream random(key.with(Edges).with(first + i));
                const NodeId from = ruler.any_node(random.uniform());
                const bool same_class = random.uniform() < same_class_share;
                round[i] = {from, same_class ? ruler.node_of_class(class_of[from], random.uniform())
                                             : ruler.any_node(random.uniform())};
            }
        });
        for (const auto& [from, to] : round) {
            if (from != to) edges.add(from, to);
        }
    }
    return edges;
}

/// Each node has its own class and, half of the time, a second one.
std::vector<std::int32_t> draw_label_rows(std::span<const std::int32_t> class_of,
                                          std::int64_t classes, RandomKey key) {
    std::vector<std::int32_t> rows(class_of.size() * classes, 0);
    RandomStream random(key);
    for (std::int64_t node = 0; node < std::ssize(class_of); ++node) {
        rows[node * classes + class_of[node]] = 1;
        if (random.uniform() < 0.5) rows[node * classes + random.below(classes)] = 1;
    }
    return rows;
}

/// A node's features are the sum of its classes' centres plus standard normal noise.
FeatureArrays draw_features(const GraphShape& shape, const Labels& labels, RandomKey key,
                            const Progress& progress) {
    const auto width = shape.features;
    std::vector<float> centres(shape.classes * width);
    RandomStream random(key.with(Centres));
    for (std::int64_t label = 0; label < shape.classes; ++label) {
        progress.check_cancelled();
        for (float& value : std::span(centres).subspan(label * width, width))
            value = float(random.normal() * class_centre_length / std::sqrt(double(width)));
    }
    FeatureArrays features{width, std::vector<float>(shape.nodes * width), {}, {}};
    const auto rows_per_task = std::max<std::int64_t>(1, (1 << 16) / width);
    parallel_for(shape.nodes, rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        progress.check_cancelled();
        for (auto node = static_cast<NodeId>(begin); node < end; ++node) {
            const std::span row(features.values.data() + node * width, width);
            RandomStream noise(key.with(Noise).with(node));
            for (float& value : row) value = static_cast<float>(noise.normal());
            const auto own = labels.of(node);
            for (std::int32_t at = 0; at < std::ssize(own); ++at) {
                if (labels.multi_label && own[at] == 0) continue;
                const auto label = labels.multi_label ? at : own[0];
                for (std::int64_t i = 0; i < width; ++i) row[i] += centres[label * width + i];
            }
        }
    });
    return features;
}

void check_shape(const GraphShape& shape) {
    if (shape.nodes < 2 || shape.edges < 0 || shape.features < 1 || shape.classes < 2) {
        throw InputError(tr("Cannot generate %1 nodes, %2 edges, %3 features and %4 classes.",
                            shape.nodes, shape.edges, shape.features, shape.classes),
                         tr("A graph needs at least two nodes, one feature and two classes."));
    }
    narrow<NodeId>(shape.nodes, tr("The number of nodes"));
    // The limits are loose, since a scaled-down public dataset keeps its classes and mean degree.
    const auto most_classes = std::max<std::int64_t>(shape.nodes, 100'000);
    const auto most_edges = std::max(shape.nodes * shape.nodes, std::int64_t{1} << 24U);
    if (shape.classes > most_classes) {
        throw InputError(
            tr("%1 nodes cannot fill %2 classes.", grouped(shape.nodes), grouped(shape.classes)),
            tr("Ask for fewer classes or more nodes."));
    }
    if (shape.edges > most_edges) {
        throw InputError(tr("%1 nodes cannot have %2 different edges.", grouped(shape.nodes),
                            grouped(shape.edges)),
                         tr("Ask for fewer edges or more nodes."));
    }
    if (shape.features > most_generated_features) {
        throw InputError(tr("A generated graph has at most %1 features, not %2.",
                            grouped(most_generated_features), grouped(shape.features)));
    }
    const double row = double(shape.features) + (shape.multi_label ? shape.classes : 1);
    const double bytes = 4 * (double(shape.nodes) + shape.classes) * row + 16 * double(shape.edges);
    if (bytes > double(total_memory_bytes())) {
        throw InputError(tr("Generating this graph needs about %1 GiB, and this machine has %2.",
                            fixed(bytes / 0x1p30, 0), readable_bytes(total_memory_bytes())),
                         tr("Choose a smaller scale."));
    }
}

std::vector<std::int32_t> draw_classes(std::int64_t nodes, std::int32_t classes, RandomKey key) {
    std::vector<std::int32_t> class_of(nodes);
    RandomStream random(key.with(Classes));
    for (auto& label : class_of) label = static_cast<std::int32_t>(random.below(classes));
    return class_of;
}

/// Nodes of every type have a planted class that guides their edges, but only papers get labels.
RawGraph generate_bibliography(const GraphShape& shape, std::int64_t seed,
                               const Progress& progress) {
    const auto share = [](std::int64_t whole, double part) {
        return std::max<std::int64_t>(2, static_cast<std::int64_t>(double(whole) * part));
    };
    auto papers = shape;
    papers.heterogeneous = false;
    papers.nodes = share(shape.nodes, 0.38);
    papers.edges = share(shape.edges, 0.256);
    std::vector<TypedNodes> types;
    types.push_back({"paper", generate_graph(papers, seed, progress)});
    std::vector<Relation> relations;
    relations.push_back({"cites", 0, 0, std::move(types[0].data.edges)});
    std::vector class_of(1, types[0].data.label_values);
    const auto key = RandomKey(seed, Purpose::Generator).with(Types);
    for (const auto& [name, part] :
         {std::pair{"author", 0.585}, {"institution", 0.004}, {"field", 0.031}}) {
        class_of.push_back(
            draw_classes(share(shape.nodes, part), shape.classes, key.with(std::ssize(types))));
        types.push_back({name, {}});
        types.back().data.node_count = static_cast<NodeId>(class_of.back().size());
    }
    const auto relate = [&](const char* name, std::size_t from, std::size_t to, double part) {
        progress.update(tr("Drawing edges"));
        const auto own_key = key.with(Edges).with(std::ssize(relations));
        const DegreeWeightedSampler ruler(class_of[to], shape.classes, own_key.with(Weights));
        RandomStream random(own_key);
        EdgeList edges;
        for (auto left = share(shape.edges / 2, part); left > 0; --left) {
            const auto source = static_cast<NodeId>(random.below(std::ssize(class_of[from])));
            const bool same_class = random.uniform() < same_class_share;
            edges.add(source, same_class
                                  ? ruler.node_of_class(class_of[from][source], random.uniform())
                                  : ruler.any_node(random.uniform()));
        }
        relations.push_back({name, from, to, std::move(edges)});
    };
    relate("writes", 1, 0, 0.339);
    relate("affiliated_with", 1, 2, 0.049);
    relate("has_topic", 0, 3, 0.356);
    auto graph = combine_types(std::move(types), std::move(relations));
    graph.has_arbitrary_listing = true;
    return graph;
}

}  // namespace

std::span<const GraphShape> graph_shapes() {
    static const std::vector<GraphShape> shapes = {
        {"demo", 60'000, 900'000, 64, 10, 0.3, 0.1},
        {"products", 2'449'029, 123'718'280, 100, 47, 0.08, 0.05},
        {"reddit", 232'965, 114'615'892, 602, 41, 0.66, 0.05},
        {"arxiv", 169'343, 2'315'598, 128, 40, 0.54, 0.05},
        {"pubmed", 19'717, 88'648, 500, 3, 0.2, 0.05},
        {"cora", 2708, 10'556, 1433, 7, 0.05, 0.18},
        {"citeseer", 3327, 9104, 3703, 6, 0.04, 0.15},
        {"yelp", 716'847, 13'954'819, 300, 100, 0.75, 0.1, true},
        {"mag", 1'939'743, 42'222'014, 128, 349, 0.85, 0.09, false, true},
    };
    return shapes;
}

std::int64_t scaled_size(std::int64_t size, double scale) {
    if (std::isnan(scale) || scale <= 0 || scale > 1000) {
        throw InputError(tr("The scale must be above 0 and at most 1000, not %1.", scale));
    }
    return static_cast<std::int64_t>(double(size) * scale);
}

GraphShape graph_shape(std::string_view name, double scale) {
    std::vector<std::string> names;
    for (GraphShape shape : graph_shapes()) {
        names.push_back(shape.name);
        if (shape.name != name) continue;
        shape.nodes = scaled_size(shape.nodes, scale);
        shape.edges = scaled_size(shape.edges, scale);
        return shape;
    }
    throw InputError(tr("There is no graph shape '%1'.", name),
                     tr("Choose one of: %1. For point clouds, choose shapes.", join(names)));
}

RawGraph generate_graph(const GraphShape& shape, std::int64_t seed, const Progress& progress) {
    check_shape(shape);
    if (shape.heterogeneous) return generate_bibliography(shape, seed, progress);
    const RandomKey key(seed, Purpose::Generator);
    RawGraph graph;
    graph.has_arbitrary_listing = true;
    graph.node_count = static_cast<NodeId>(shape.nodes);
    graph.classes = shape.classes;
    graph.multi_label = shape.multi_label;

    const auto class_of = draw_classes(shape.nodes, shape.classes, key);
    graph.edges = draw_edges(shape, class_of, key, progress);
    graph.label_values = shape.multi_label
                             ? draw_label_rows(class_of, shape.classes, key.with(ExtraLabels))
                             : class_of;

    progress.update(tr("Drawing features"));
    graph.features = draw_features(shape, graph.labels(), key, progress);

    RandomStream roles(key.with(Roles));
    graph.splits.resize(shape.nodes);
    for (auto& bits : graph.splits) {
        const double draw = roles.uniform() - shape.train_share;
        const Role held_out = draw < shape.valid_share ? Role::Valid : Role::Test;
        bits = bit_of(draw < 0 ? Role::Train : held_out);
    }
    return graph;
}

}  // namespace edgewise
