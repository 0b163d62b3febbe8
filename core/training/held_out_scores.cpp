#include "core/training/held_out_scores.h"

#include "core/training/metrics.h"

namespace edgewise {

std::pair<std::optional<double>, std::optional<double>> held_out_scores(Classifier& classifier,
                                                                        const RankData& data,
                                                                        const Config& config,
                                                                        const ProcessGroup& group) {
    const auto split = data.split();
    const auto has_role = [&](NodeId node, Role role) { return (split[node] & bit_of(role)) != 0; };
    std::vector<NodeId> nodes;
    for (NodeId node = 0; node < std::ssize(split); ++node) {
        if (has_role(node, Role::Valid) || has_role(node, Role::Test)) nodes.push_back(node);
    }
    if (nodes.empty()) return {};
    nodes = data.own_share(nodes);

    const auto& info = data.info();
    ScoreTally valid(config.metric, info.classes, info.multi_label);
    auto test = valid;
    const GraphReader reader(data.model(), config);
    std::vector<std::int32_t> truth;
    classifier.evaluate(nodes, [&](std::span<const NodeId> chunk, const Tensor& logits) {
        data.gather_labels(reader, chunk, truth);
        const Labels labels{info.classes, info.multi_label, truth};
        const auto rows = matrix_of(logits);
        for (NodeId row = 0; row < rows.rows; ++row) {
            const std::span values(rows.row(row), rows.columns);
            if (has_role(chunk[row], Role::Valid)) valid.add(values, labels.of(row));
            if (has_role(chunk[row], Role::Test)) test.add(values, labels.of(row));
        }
    });
    const auto valid_score = valid.score(group);
    return {valid_score, test.score(group)};
}

}  // namespace edgewise
