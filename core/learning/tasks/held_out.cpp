#include "core/learning/tasks/held_out.h"

#include <cmath>
#include <numeric>

namespace edgewise {

bool visit_held_out_nodes(Predictor& predictor, const TrainingContext& run,
                          const std::function<void(const HeldOutNode&)>& visit) {
    const auto split = run.data.split();
    const auto has_role = [&](NodeId node, Role role) { return (split[node] & bit_of(role)) != 0; };
    std::vector<NodeId> held_out;
    for (NodeId node = 0; node < std::ssize(split); ++node) {
        if (has_role(node, Role::Valid) || has_role(node, Role::Test)) held_out.push_back(node);
    }
    if (held_out.empty()) return true;

    const GraphReader reader(run.data.model(), run.config);
    const auto row_bytes = run.data.info().label_form().row_bytes();
    std::vector<std::byte> labels;
    double non_finite_nodes = 0;
    predictor.evaluate(run.data.own_share(held_out), [&](auto chunk, const Tensor& outputs) {
        run.data.gather_labels(reader, chunk, labels);
        const auto rows = matrix_of(outputs);
        for (NodeId row = 0; row < rows.rows; ++row) {
            const std::span values(rows.row(row), rows.columns);
            if (!std::isfinite(std::reduce(values.begin(), values.end()))) ++non_finite_nodes;
            visit({values, std::span(labels).subspan(row * row_bytes, row_bytes),
                   has_role(chunk[row], Role::Valid), has_role(chunk[row], Role::Test)});
        }
    });
    run.group.sum(std::span(&non_finite_nodes, 1));
    return non_finite_nodes == 0;
}

}  // namespace edgewise
