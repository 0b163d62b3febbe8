#include "core/graph/generator.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/system.h"

namespace edgewise {
namespace {

constexpr double pareto_exponent = 1.8;
constexpr double same_class_share = 0.6;
constexpr double class_centre_length = 2.5;

enum GeneratorStream : std::uint8_t { Classes, Weights, Edges, Centres, Noise, Roles, ExtraLabels };

/// Nodes laid end to end by class, each as long as its expected degree, so that a uniform point
/// picks a node in proportion to that degree.
class DegreeRuler {
public:
    DegreeRuler(std::span<const std::int32_t> class_of, std::int32_t classes, RandomKey key)
        : nodes_(class_of.size()), class_starts_(classes + 1, 0) {
        std::iota(nodes_.begin(), nodes_.end(), 0);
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
    const DegreeRuler ruler(class_of, shape.classes, key.with(Weights));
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

/// Unit noise around the sum of the centres of a node's classes.
FeatureArrays draw_features(const GraphShape& shape, const Labels& labels, RandomKey key) {
    const auto width = shape.features;
    std::vector<float> centres(shape.classes * width);
    RandomStream random(key.with(Centres));
    for (float& value : centres) {
        value = float(random.normal() * class_centre_length / std::sqrt(double(width)));
    }
    FeatureArrays features{width, std::vector<float>(shape.nodes * width), {}, {}};
    parallel_for(shape.nodes, 1024, [&](std::int64_t begin, std::int64_t end) {
        for (auto node = static_cast<NodeId>(begin); node < end; ++node) {
            const std::span row(features.values.data() + node * width, width);
            RandomStream noise(key.with(Noise).with(node));
            for (float& value : row) value = static_cast<float>(noise.normal());
            const auto own = labels.of(node);
            for (std::int32_t label = 0; label < shape.classes; ++label) {
                if (labels.multi_label ? own[label] == 0 : own[0] != label) continue;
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
    const double row = double(shape.features) + (shape.multi_label ? shape.classes : 1);
    const double bytes = 4 * (double(shape.nodes) + shape.classes) * row + 16 * double(shape.edges);
    if (bytes > double(total_memory_bytes())) {
        throw InputError(tr("Generating this graph needs about %1 GiB, and this machine has %2.",
                            fixed(bytes / 0x1p30, 0), readable_bytes(total_memory_bytes())),
                         tr("Choose a smaller scale."));
    }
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
    const RandomKey key(seed, Purpose::Generator);
    RawGraph graph;
    graph.node_count = static_cast<NodeId>(shape.nodes);
    graph.classes = shape.classes;
    graph.multi_label = shape.multi_label;

    std::vector<std::int32_t> class_of(shape.nodes);
    RandomStream classes(key.with(Classes));
    for (auto& label : class_of) label = static_cast<std::int32_t>(classes.below(shape.classes));
    graph.edges = draw_edges(shape, class_of, key, progress);
    graph.label_values = shape.multi_label
                             ? draw_label_rows(class_of, shape.classes, key.with(ExtraLabels))
                             : class_of;

    progress.update(tr("Drawing features"));
    graph.features = draw_features(shape, graph.labels(), key);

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
