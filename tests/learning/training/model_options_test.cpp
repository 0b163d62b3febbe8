#include <algorithm>
#include <numbers>

#include "core/data/formats/npz.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/description.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/graph/generator.h"
#include "core/graph/shape_generator.h"
#include "core/job/model_input.h"
#include "core/learning/training/training_batches.h"
#include "tests/learning/training/local_run.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

RawGraph communities(bool with_features) {
    auto graph = generate_graph({"planted", 600, 9000, 12, 3, 0.4, 0.2}, 0);
    if (!with_features) graph.features = {};
    return graph;
}

}  // namespace

/// tests/python/weights.py checks these options' outputs and gradients against PyG.
class ModelOptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void pieces_of_a_batch_and_resumes_change_nothing() {
        for (const auto& model : model_catalogue()) {
            if (!model.is_trained) continue;
            for (const char* input : {"features", "degree", "embedding"}) {
                const auto graph = communities(true);
                const Settings usual{
                    {"model", model.name},  {"node_input", input}, {"residual", "true"},
                    {"layer_norm", "true"}, {"hidden", "16"},      {"neighbors", "3,3,3"},
                    {"batch_size", "100"},  {"epochs", "2"},       {"lr", "0.002"}};
                const auto whole = losses_of(graph, {}, usual);
                QCOMPARE(whole.size(), 6U);
                QVERIFY(losses_of(graph, {{"stop_after", "4"}}, usual) == whole);
                const auto pieces = losses_of(graph, {{"micro_batches", "3"}}, usual);
                for (std::size_t step = 0; step < whole.size(); ++step)
                    VERIFY_NEAR(pieces.at(step), whole[step], 1e-4);
            }
        }
    }

    static void sixteen_layers_train_stably() {
        for (const char* model : {"gcn", "sage", "gin", "gatv2", "transformer"}) {
            LocalRun run(communities(true), {{"model", model},
                                             {"layers", "16"},
                                             {"hidden", "16"},
                                             {"epochs", "60"},
                                             {"eval_every", "10"}});
            run.train();
            QVERIFY2(run.best.test > 0.85,
                     edgewise::tr("%1: %2", model, run.best.test.value_or(0)).c_str());
        }
    }

    static void a_graph_without_features_learns_embeddings_and_says_so() {
        LocalRun run(communities(false), {{"epochs", "40"}, {"preset", "small-graph"}});
        run.train();
        QVERIFY2(run.best.test > 0.8, to_text(run.best.test.value_or(0)).c_str());

        auto dataset = read_manifest(run.job.dataset_folder);
        QVERIFY(join(describe_run(run.job.config, dataset)).find("a learnt embedding") !=
                std::string::npos);
        VERIFY_ERROR(SettingError, "no node features",
                     resolve_config({{"node_input", "features"}}, dataset));
        dataset.nodes = 1'000'000;
        COMPARE_TEXT(resolve_config({{"node_input", "auto"}}, dataset).node_input, "degree");
    }

    static void degrees_tell_hubs_from_leaves() {
        auto graph = communities(false);
        const auto edges = compress(graph.node_count, graph.edges, Direction::Undirected);
        graph.classes = 2;
        for (NodeId node = 0; node < graph.node_count; ++node)
            graph.label_values[node] = edges.view().in_degree(node) > 10 ? 1 : 0;
        LocalRun run(graph, {{"node_input", "degree"}, {"metric", "roc_auc"}});
        run.train();
        QVERIFY2(run.best.test > 0.97, to_text(run.best.test.value_or(0)).c_str());
    }

    static void point_clouds_refuse_the_options_for_graphs() {
        for (const auto& option :
             Settings{{"residual", "true"}, {"layer_norm", "true"}, {"node_input", "degree"}})
            VERIFY_ERROR(SettingError, "is for graphs",
                         LocalRun(generate_shapes({20, 32}, 0), {option}));
    }

    static void full_graph_features_are_fetched_once_unless_some_are_dropped() {
        for (const char* dropout : {"0", "0.5"}) {
            const LocalRun run(communities(true), {{"model", "gat"}, {"input_dropout", dropout}});
            const ProcessGroup alone;
            const RankData data(run.job, alone);
            auto maker = training_batch_maker(data, run.job.config, 0);
            std::array<Batch, 2> batches;
            maker.make(0, batches[0]);
            maker.make(1, batches[1]);
            QCOMPARE(batches[0].pieces.at(0).features == batches[1].pieces.at(0).features,
                     run.job.config.input_dropout == 0);
        }
    }

    /// Batches of one would be wholly unlabelled, if such nodes were ever made targets.
    static void unlabelled_training_nodes_keep_the_weights_finite() {
        auto graph = communities(true);
        std::ranges::fill(graph.splits, bit_of(Role::Train));
        std::fill(graph.label_values.begin() + 10, graph.label_values.end(), unlabelled);
        LocalRun run(graph, {{"batch_size", "1"}, {"epochs", "2"}});
        run.train();
        QCOMPARE(run.losses.size(), 20U);
        const auto weights =
            NpzReader(run.job.checkpoint_file).array("last/layers.0.self").read<float>();
        QVERIFY(std::ranges::all_of(weights, [](float x) { return std::isfinite(x); }));
    }

    /// Without edges or loops, a new GCN's logits are all zero.
    static void a_label_matrix_gets_an_output_and_a_binary_loss_for_each_column() {
        RawGraph graph;
        graph.node_count = 4;
        graph.features = {1, {1, 2, 3, 4}, {}, {}};
        graph.classes = 3;
        graph.multi_label = true;
        graph.label_values = {1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0};
        graph.splits.assign(4, bit_of(Role::Train));
        graph.splits[2] = graph.splits[3] = bit_of(Role::Valid);
        for (const auto& [asked, used] : {std::pair{"auto", "micro_f1"}, {"roc_auc", "roc_auc"}}) {
            LocalRun run(
                graph,
                {{"model", "gcn"}, {"self_loops", "false"}, {"epochs", "1"}, {"metric", asked}});
            run.train();
            COMPARE_TEXT(run.job.config.metric, used);
            VERIFY_NEAR(run.losses.at(0), std::numbers::ln2, 1e-6);
            QVERIFY(run.best.valid.has_value());
            QCOMPARE(NpzReader(run.job.checkpoint_file).array("last/layers.1.bias").shape(),
                     Shape{3});
        }
    }

    static void a_node_with_a_loop_gets_no_second_one() {
        const auto graph = compress(3, {{0, 0, 1, 2}, {1, 1, 0, 2}, {}}, Direction::Undirected);
        for (const char* model : {"gcn", "gat", "monet", "edgeconv"}) {
            const auto options =
                block_options(LocalRun(communities(true), {{"model", model}}).job.config);
            std::vector<Block> blocks;
            BlockBuilder(graph.view(), make_full_sampler(graph.view()), options)
                .build(std::array{0, 1, 2}, 0, blocks);
            for (const auto& block : blocks)
                COMPARE_TEXT(join(block.edges.columns), "1, 0, 0, 1, 2");
        }
    }
};

EDGEWISE_REGISTER_TEST(ModelOptionsTest)
#include "model_options_test.moc"
