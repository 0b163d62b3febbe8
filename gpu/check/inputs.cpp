#include "gpu/check/inputs.h"

#include "core/base/random.h"

namespace edgewise::gpu_check {

GraphArrays skewed_graph(const InputSize& size) {
    RandomStream random(RandomKey(0, Purpose::Benchmark).with(0));
    const auto linked_nodes = size.nodes - size.nodes / 20;
    // The stride scatters the hubs over the node IDs.
    const auto draw = [&] {
        const auto rank = std::int64_t(std::pow(random.uniform(), 3) * double(linked_nodes));
        return NodeId(rank * 1'000'003 % size.nodes);
    };
    EdgeList edges;
    while (std::ssize(edges.sources) < size.edges) {
        const auto source = draw();
        edges.add(source, draw());
    }
    return compress(size.nodes, std::move(edges), Direction::AsStored);
}

FeatureArrays random_features(const InputSize& size) {
    RandomStream random(RandomKey(0, Purpose::Benchmark).with(1));
    FeatureArrays features{size.width, std::vector<float>(size.nodes * size.width), {}, {}};
    for (float& value : features.values) value = float(2 * random.uniform() - 1);
    return features;
}

}  // namespace edgewise::gpu_check
