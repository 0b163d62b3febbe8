#include <numeric>

#include "core/data/formats/npz.h"
#include "core/data/layouts/array_import.h"
#include "core/learning/training/checkpoint.h"
#include "core/learning/training/evaluator.h"
#include "core/learning/training/optimiser.h"
#include "tests/learning/training/local_run.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// The same features among many columns of zeros, so that they are stored and trained on as sparse.
void pad_until_sparse(FeatureArrays& features) {
    const auto width = features.width;
    features.width *= 11;
    for (std::int64_t at = 0; at < std::ssize(features.values); ++at) {
        if (at % width == 0) features.offsets.push_back(at);
        features.columns.push_back(static_cast<std::int32_t>(at % width));
    }
    features.offsets.push_back(std::ssize(features.values));
}

/// A checkpoint at step 0 with the peer's initial weights.
void plant_weights(const NpzReader& answers, const Network& network,
                   const std::filesystem::path& file) {
    for (const auto& [name, value, is_sharded] : network.parameters()) {
        std::ranges::copy(answers.array(name).read<float>(), values_of(value).begin());
    }
    auto tensors = Optimiser(network.parameters(), {}).state();
    for (const char* prefix : {"last/", "best/"})
        std::ranges::copy(with_prefix(prefix, network.parameters()), std::back_inserter(tensors));
    save_checkpoint(file, {}, tensors, {1, ProcessGroup()});
}

}  // namespace

class PeersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The answers are from tests/fixtures/make_peer_answers.py.
    static void training_and_evaluation_match_data() {
        QTest::addColumn<QString>("peer");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<bool>("sparse");
        const auto row = [](const char* peer, const char* answer, const Settings& settings) {
            for (const bool sparse : {false, true}) {
                QTest::addRow("%s %s, %s, %s", peer, answer, settings.at("sampler").c_str(),
                              sparse ? "sparse" : "dense")
                    << peer << answer << settings << sparse;
            }
        };
        row("dgl", "sage", {{"sampler", "full"}});
        row("dgl", "sage",
            {{"sampler", "neighbor"}, {"neighbors", "-1,-1,99"}, {"micro_batches", "5"}});
        row("dgl", "sage_multi_label", {{"sampler", "full"}});
        row("dgl", "sage_shadow", {{"sampler", "shadow"}, {"neighbors", "-1"}});
        row("dgl", "gcn", {{"model", "gcn"}, {"sampler", "full"}});
        row("dgl", "gcn_blocks",
            {{"model", "gcn"}, {"sampler", "neighbor"}, {"neighbors", "-1,-1,-1"}});
        row("dgl", "gcn_shadow", {{"model", "gcn"}, {"sampler", "shadow"}, {"neighbors", "-1"}});
        row("pyg", "gcn",
            {{"model", "gcn"}, {"sampler", "full"}, {"gcn_norm", "graph"}, {"self_loops", "true"}});
        row("pyg", "mlp", {{"model", "mlp"}, {"sampler", "neighbor"}});
    }
    static void training_and_evaluation_match() {
        QFETCH(const QString, peer);
        QFETCH(const QString, answer);
        QFETCH(Settings, settings);
        QFETCH(const bool, sparse);
        const NpzReader answers(fixture(peer.toStdString() + "_answers.npz"));
        auto graph = read_array_graph(answers, {});
        graph.streamed_features = {};
        graph.features.values = answers.array("x").read<float>();
        if (sparse) pad_until_sparse(graph.features);
        graph.multi_label = answer.contains("multi_label");
        if (graph.multi_label) graph.label_values = answers.array("multi_y").read<std::int32_t>();

        settings.insert({{"preset", "argo"},
                         {"hidden", "10"},
                         {"dropout", "0"},
                         {"lr", "0.01"},
                         {"weight_decay", "0.05"},
                         {"epochs", "10"}});
        LocalRun run(graph, settings);
        const Dataset dataset(run.job.dataset_folder);
        QCOMPARE(dataset.features().is_sparse(), sparse);
        const Network network(run.job.config, dataset.info().features, dataset.info().classes);
        plant_weights(answers, network, run.job.checkpoint_file);
        run.train();

        const auto losses = answers.array(answer.toStdString() + "/losses").read<double>();
        QCOMPARE(run.losses.size(), losses.size());
        for (std::size_t step = 0; step < losses.size(); ++step)
            VERIFY_NEAR(run.losses[step], losses[step], 1e-5);

        load_checkpoint(run.job.checkpoint_file, with_prefix("last/", network.parameters()),
                        {1, ProcessGroup()});
        const auto expected = answers.array(answer.toStdString() + "/logits").read<double>();
        const ProcessGroup alone;
        for (const std::int64_t chunk_size :
             {std::int64_t{1}, std::int64_t{150}, EvaluatorLimits().chunk_size}) {
            Evaluator evaluator({dataset.graph(), dataset.features()}, run.job.config, network,
                                alone, {chunk_size});
            const auto logits = evaluator.all_outputs().values;
            QCOMPARE(logits.numel(), std::ssize(expected));
            for (std::size_t i = 0; i < expected.size(); ++i)
                VERIFY_NEAR(values_of(logits)[i], expected[i], 1e-4);
        }
    }
};

EDGEWISE_REGISTER_TEST(PeersTest)
#include "peers_test.moc"
