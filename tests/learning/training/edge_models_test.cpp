#include <ATen/core/grad_mode.h>
#include <ATen/ops/tensor.h>

#include <numeric>

#include "core/engine/features/shape_points.h"
#include "core/graph/generator.h"
#include "core/graph/shape_generator.h"
#include "core/lab/benchmarks/workload.h"
#include "core/lab/measuring/layer_trial.h"
#include "core/learning/training/evaluator.h"
#include "core/learning/training/predictor.h"
#include "core/learning/training/training_batches.h"
#include "tests/learning/training/local_run.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

RawGraph small_planted_graph(bool sparse) {
    auto graph = generate_graph({"planted", 400, 3000, 24, 4, 0.4, 0.2}, 0);
    for (std::size_t at = 0; sparse && at < graph.features.values.size(); ++at) {
        if (at % 13 != 0) graph.features.values[at] = 0;
    }
    return graph;
}

}  // namespace

/// The trainer measures its memory after the first step, and again within the first evaluation.
class RunThatFailsToEvaluate : public LocalRun {
public:
    using LocalRun::LocalRun;

    void measure_memory() override {
        if (++measurements_ == 2) throw Error("Out of memory.");
    }

private:
    int measurements_ = 0;
};

class EdgeModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void variants_and_micro_batches_give_the_same_losses() {
        for (const auto& model : benchmark_models()) {
            for (const bool sparse : {false, true}) {
                const auto graph = small_planted_graph(sparse);
                const Settings usual{{"model", model},     {"hidden", "24"},
                                     {"neighbors", "3,4"}, {"batch_size", "50"},
                                     {"epochs", "2"},      {"input_dropout", "0.1"}};
                const auto expected = at::tensor(losses_of(graph, {{"variant", "naive"}}, usual));
                QCOMPARE(expected.numel(), 8);
                for (const auto& variant : variant_catalogue()) {
                    const auto actual = losses_of(
                        graph, {{"variant", variant.name}, {"micro_batches", "3"}}, usual);
                    QVERIFY2(relative_error(at::tensor(actual), expected) < 1e-4,
                             (model + " " + variant.name).c_str());
                }
            }
        }
    }

    static void each_setting_changes_the_losses() {
        const auto graph = small_planted_graph(false);
        const Settings usual{{"model", "gat"}, {"epochs", "3"}, {"dropout", "0.5"}};
        const auto plain = at::tensor(losses_of(graph, {}, usual));
        for (const auto& change : Settings{{"attention_dropout", "0"},
                                           {"heads", "2"},
                                           {"activation", "none"},
                                           {"optimizer", "sgd"},
                                           {"label_smoothing", "0.3"}}) {
            QVERIFY2(relative_error(at::tensor(losses_of(graph, {change}, usual)), plain) > 1e-4,
                     change.first.c_str());
        }
    }

    /// Training on the full graph without dropout computes what evaluation does, but in one piece.
    static void evaluation_in_chunks_matches_the_training_pass() {
        for (const auto& [model, options] : {std::pair{"gat", "false"},
                                             {"edgeconv", "false"},
                                             {"monet", "false"},
                                             {"gin", "false"},
                                             {"gat", "true"},
                                             {"gcn", "true"}}) {
            const LocalRun run(small_planted_graph(false), {{"model", model},
                                                            {"residual", options},
                                                            {"layer_norm", options},
                                                            {"layers", "3"},
                                                            {"dropout", "0"},
                                                            {"attention_dropout", "0"}});
            const ProcessGroup alone;
            const RankData data(run.job, alone);
            const auto& config = run.job.config;
            const Network network(config, data.info().features, data.info().classes);
            Batch batch;
            training_batch_maker(data, config, 0).make(0, batch);
            const auto& piece = batch.pieces.at(0);
            const auto features = GraphReader(data.model(), config).training_features();
            const auto whole =
                network.train_forward(piece.blocks, feature_input(features, piece.features), 0);
            Evaluator evaluator(data.model(), config, network, alone, {200});
            const auto chunked = evaluator.all_outputs().values.index_select(
                0, at::tensor(at::ArrayRef<NodeId>(piece.targets)));
            QVERIFY2(relative_error(chunked, whole) < 1e-5, model);

            int chunks = 0;
            bool has_gradients = false;
            evaluator.visit_outputs(piece.targets,
                                    [&](std::span<const NodeId> /*nodes*/, const Tensor& rows) {
                                        ++chunks;
                                        has_gradients = has_gradients || rows.requires_grad();
                                    });
            QVERIFY2(chunks > 1 && !has_gradients, model);
        }
    }

    static void an_evaluation_that_fails_costs_no_training() {
        RunThatFailsToEvaluate run(small_planted_graph(false),
                                   Settings{{"batch_size", "50"}, {"epochs", "1"}});
        VERIFY_ERROR(Error, "Out of memory", run.train());
        const auto steps = run.losses.size();
        QVERIFY(steps > 1 && run.epochs.empty());
        run.train();
        QCOMPARE(run.losses.size(), steps);
        QVERIFY(run.best.valid.has_value());
    }

    static void sampled_sums_stand_for_all_neighbours() {
        EdgeList star;
        for (NodeId node = 1; node <= 12; ++node) star.add(node, 0);
        const auto graph = compress(13, star, Direction::AsStored);
        std::vector<Block> blocks;
        BlockBuilder(
            graph.view(), make_neighbor_sampler(graph.view(), {{3}}),
            {.aggregation = Aggregation::Sum, .compact_input = true, .for_edge_layers = true})
            .build(std::array{0, 5}, 0, blocks);
        COMPARE_TEXT(join(blocks[0].edges.row_scales), "4, 1");
        COMPARE_TEXT(join(std::span(blocks[0].source_degrees).first(3)), "12, 0, 0");
    }

    static void a_shape_classifier_resumes_exactly() {
        const auto shapes = generate_shapes({60, 64}, 0);
        const Settings settings{
            {"hidden", "8"}, {"points", "32"}, {"knn", "6"}, {"batch_size", "7"}, {"epochs", "2"}};
        LocalRun whole(shapes, settings);
        whole.train();
        LocalRun pieces(shapes, settings);
        pieces.job.config.stop_after = 5;
        while (pieces.train().stopped) {
        }
        QVERIFY(whole.losses.size() > 5 && pieces.losses == whole.losses);
        QCOMPARE(pieces.epochs.back().valid, whole.epochs.back().valid);
    }

    static void augmentation_stays_in_its_ranges() {
        const std::vector<float> cloud{0, 0, 0, 1, 1, 1};
        std::vector<float> stretches;
        std::vector<float> shifts;
        for (int step = 0; step < 2000; ++step) {
            std::array<float, 6> points{};
            fetch_points({6, cloud, {}, {}}, std::array{0}, PointDraw{RandomKey().with(step), true},
                         points);
            stretches.push_back(std::abs(points[1] - points[4]));
            shifts.push_back(std::min(points[1], points[4]));
        }
        VERIFY_NEAR(std::ranges::min(stretches), 2.0 / 3, 0.005);
        VERIFY_NEAR(std::ranges::max(stretches), 1.5, 0.005);
        VERIFY_NEAR(std::ranges::min(shifts), -0.2, 0.005);
        VERIFY_NEAR(std::ranges::max(shifts), 0.2, 0.005);
    }
};

EDGEWISE_REGISTER_TEST(EdgeModelsTest)
#include "edge_models_test.moc"
