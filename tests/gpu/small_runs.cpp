#include "tests/gpu/small_runs.h"

#include <cmath>

#include "core/base/text.h"

namespace edgewise::test {

RawGraph small_graph_of(const std::string& kind, NodeId nodes) {
    if (kind == "shapes") return generate_shapes({40, 24}, 0);
    auto graph = generate_graph(
        {"g", nodes, 5 * nodes, 12, 5, 0.3, 0.2, kind == "multi-label", kind == "typed"}, 0);
    if (kind != "regression") return graph;
    graph.classes = 0;
    graph.target_names = {"whole", "with gaps"};
    for (const auto label : std::exchange(graph.label_values, {}))
        graph.target_values.insert(graph.target_values.end(),
                                   {float(label), label == 2 ? NAN : float(label * label)});
    return graph;
}

Settings settings_from(const std::string& text, Settings settings) {
    for (const auto item : split(text, ' ')) {
        const auto sides = split(item, '=');
        if (sides.size() == 2) settings[std::string(sides[0])] = sides[1];
    }
    return settings;
}

}  // namespace edgewise::test
