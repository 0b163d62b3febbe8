#include "core/learning/training/evaluator.h"

#include <ATen/ops/tensor.h>

#include <set>

#include "core/engine/kernels/row_vectors.h"
#include "core/graph/generator.h"
#include "core/lab/measuring/layer_trial.h"
#include "core/learning/training/needed_nodes.h"
#include "core/learning/training/training_batches.h"
#include "tests/learning/training/local_run.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

constexpr std::int64_t evaluated_nodes = 500;

RawGraph graph_to_evaluate(std::int64_t degree, std::int64_t features, bool sparse = false) {
    auto graph = generate_graph(
        {"planted", evaluated_nodes, degree * evaluated_nodes, features, 5, 0.1, 0.2}, degree);
    for (std::size_t at = 0; sparse && at < graph.features.values.size(); ++at) {
        if (at % 13 != 0) graph.features.values[at] = 0;
    }
    return graph;
}

Settings without_dropout(Settings settings) {
    settings.insert({{"preset", "small-graph"}, {"dropout", "0"}, {"input_dropout", "0"}});
    return settings;
}

/// A network without dropout, and the batch of its training nodes in the full graph.
struct EvaluatedNetwork {
    EvaluatedNetwork(const RawGraph& graph, Settings settings)
        : run(graph, without_dropout(std::move(settings))) {
        training_batch_maker(data, run.job.config, 0).make(0, batch);
    }

    const std::vector<NodeId>& targets() const { return batch.pieces.at(0).targets; }

    /// Training computes what evaluation does, but in one piece and with no known terms.
    Tensor training_outputs() const {
        const auto& piece = batch.pieces.at(0);
        const auto features = GraphReader(data.model(), run.job.config).training_features();
        return network.train_forward(piece.blocks, feature_input(features, piece.features), 0);
    }

    Tensor visited_outputs(Evaluator& evaluator) const {
        const auto all = pooled_matrix(evaluated_nodes, 5).fill_(NAN);
        evaluator.visit_outputs(targets(), [&](std::span<const NodeId> nodes, const Tensor& rows) {
            for (std::int64_t i = 0; i < std::ssize(nodes); ++i) all[nodes[i]].copy_(rows[i]);
        });
        return rows_of_targets(all);
    }

    Tensor rows_of_targets(const Tensor& all) const {
        return all.index_select(0, at::tensor(at::ArrayRef<NodeId>(targets())));
    }

    EvaluationPlan plan(std::int64_t kept_bytes) const {
        return plan_evaluation(data.model(), network, targets(), {true, true, true, kept_bytes},
                               alone);
    }

    LocalRun run;
    ProcessGroup alone;
    RankData data{run.job, alone};
    Network network{run.job.config, data.model().features.width, 5};
    Batch batch;
};

}  // namespace

class EvaluatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void every_plan_gives_the_outputs_of_the_training_pass() {
        for (int seed = 0; seed < 96; ++seed) {
            RandomStream random(RandomKey().with(seed));
            const auto any = [&]<typename T>(std::initializer_list<T> choices) {
                return choices.begin()[random.below(choices.size())];
            };
            Settings settings{{"model", std::array{"sage", "gcn", "gin", "mlp"}[seed % 4]},
                              {"layers", any({"1", "2", "3"})},
                              {"hidden", any({"12", "47", "96"})},
                              {"residual", any({"false", "false", "true"})},
                              {"normalize_features", any({"false", "true"})}};
            if (seed % 11 == 0) settings["node_input"] = "embedding";
            const bool rounds = has_bfloat16() && seed % 5 == 0;
            if (rounds) settings["precision"] = "bfloat16";
            const EvaluatedNetwork model(
                graph_to_evaluate(any({2, 30}), any({7, 150}), seed % 7 == 0), settings);
            Evaluator evaluator(model.data.model(), model.run.job.config, model.network,
                                model.alone,
                                {any({300, 1 << 20}), any({0, 4000, 60'000, 1 << 20})});
            const double tolerance = rounds ? 0.03 : 1e-5;
            // The second round reuses what the first has kept, with other weights.
            for (int round = 0; round < 2; ++round) {
                const auto error =
                    relative_error(model.visited_outputs(evaluator), model.training_outputs());
                QVERIFY2(error < tolerance,
                         edgewise::tr("case %1 is off by %2", seed, error).c_str());
                for (const auto& parameter : model.network.parameters())
                    parameter.value.detach().mul_(0.7).add_(0.01);
            }
            QVERIFY(relative_error(model.rows_of_targets(evaluator.all_outputs().values),
                                   model.training_outputs()) < tolerance);
        }
    }

    static void needed_nodes_are_those_that_a_search_reaches() {
        const EvaluatedNetwork model(graph_to_evaluate(2, 7), {});
        const std::vector<NodeId> targets{3, 250, 77};
        const NeededNodes needed(model.data.model(), targets, 4, model.alone);
        std::set<NodeId> reached(targets.begin(), targets.end());
        for (int hops = 0; hops <= 4; ++hops) {
            QVERIFY(std::ssize(reached) < evaluated_nodes);
            QVERIFY(std::ranges::equal(needed.within(hops), reached));
            for (const NodeId node : std::set(reached)) {
                const auto neighbors = model.data.model().graph.in_neighbors(node);
                reached.insert(neighbors.begin(), neighbors.end());
            }
        }
    }

    static void the_nodes_of_highest_degree_are_kept_within_the_limit() {
        const EvaluatedNetwork model(graph_to_evaluate(30, 10), {{"hidden", "96"}});
        const auto plan = model.plan(std::int64_t{100} * 4 * 10);
        QVERIFY(plan.kept.nodes.size() > 80 && plan.kept.nodes.size() <= 100);
        const auto& graph = model.data.model().graph;
        const auto degree = [&](NodeId node) { return graph.in_degree(node); };
        QVERIFY(degree(std::ranges::min(plan.kept.nodes, {}, degree)) >
                degree(std::ranges::max(plan.layers[0].sweep.nodes, {}, degree)));
        QVERIFY(!plan.layers[0].projects_first && plan.layers[1].projects_first);
    }

    static void wide_features_are_projected_first_unless_all_their_aggregates_fit() {
        const EvaluatedNetwork model(graph_to_evaluate(30, 150), {{"hidden", "12"}});
        QVERIFY(model.plan(60'000).layers[0].projects_first);
        const auto plan = model.plan(1 << 20);
        QVERIFY(!plan.layers[0].projects_first && plan.layers[0].sweep.nodes.empty());
    }
};

EDGEWISE_REGISTER_TEST(EvaluatorTest)
#include "evaluator_test.moc"
