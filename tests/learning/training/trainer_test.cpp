#include <algorithm>
#include <numbers>

#include "core/data/formats/npz.h"
#include "core/engine/pipeline/batch_maker.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/graph/generator.h"
#include "tests/learning/training/local_run.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

RawGraph planted_graph(bool multi_label = false) {
    return generate_graph({"planted", 1500, 18'000, 24, 5, 0.4, 0.2, multi_label}, 0);
}

Settings sampled(Settings settings = {}) {
    settings.insert({{"sampler", "neighbor"},
                     {"neighbors", "4,4"},
                     {"batch_size", "128"},
                     {"hidden", "32"},
                     {"epochs", "4"}});
    return settings;
}

double test_score(const RawGraph& graph, const Settings& settings) {
    LocalRun run(graph, settings);
    run.train();
    return run.best.test.value_or(0);
}

}  // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void every_model_learns_with_every_sampler_and_edges_help() {
        const auto graph = planted_graph();
        for (const auto& sampler : sampler_catalogue()) {
            if (sampler.targets != TargetKind::Nodes) continue;
            std::map<std::string, double> scores;
            for (const auto& model : model_catalogue()) {
                if (!model.is_trained) continue;
                scores[model.name] = test_score(
                    graph,
                    sampled({{"model", model.name}, {"sampler", sampler.name}, {"epochs", "30"}}));
            }
            for (const auto& [model, score] : scores)
                QVERIFY2(score > 0.7,
                         edgewise::tr("%1, %2: %3", model, sampler.name, score).c_str());
            QVERIFY2(
                std::min({scores["sage"], scores["gcn"], scores["gat"]}) > scores["mlp"] + 0.03,
                sampler.name.c_str());
        }
    }

    static void multi_label_graphs_are_learnt() {
        QVERIFY(test_score(planted_graph(true), sampled({{"epochs", "20"}})) > 0.75);
    }

    static void sampler_threads_and_prefetching_change_nothing() {
        for (const auto& sampler : sampler_catalogue()) {
            if (sampler.targets != TargetKind::Nodes) continue;
            const auto losses = [&](const char* prefetch, int sampler_threads,
                                    const char* seed = "0") {
                LocalRun run(planted_graph(), sampled({{"sampler", sampler.name},
                                                       {"prefetch", prefetch},
                                                       {"input_dropout", "0.2"},
                                                       {"seed", seed}}));
                run.job.binding.sampler_cpus.resize(sampler_threads);
                run.train();
                return run.losses;
            };
            const auto in_line = losses("0", 1);
            QVERIFY(losses("1", 1) == in_line && losses("3", 4) == in_line);
            QVERIFY(losses("0", 1, "1") != in_line);
        }
    }

    static void stopping_anywhere_changes_nothing() {
        const auto settings = sampled({{"lr_schedule", "cosine"}});
        LocalRun whole(planted_graph(), settings);
        QVERIFY(!whole.train().stopped);
        LocalRun pieces(planted_graph(), settings);
        pieces.job.config.stop_after = 1;
        std::size_t starts = 1;
        while (pieces.train().stopped) ++starts;
        QCOMPARE(starts, whole.losses.size());
        QVERIFY(pieces.losses == whole.losses);
        QCOMPARE(pieces.best, whole.best);
        QCOMPARE(pieces.epochs.size(), whole.epochs.size());
        for (std::size_t i = 0; i < whole.epochs.size(); ++i)
            QCOMPARE(pieces.epochs[i].loss, whole.epochs[i].loss);
    }

    static void the_test_score_is_from_the_best_validation_epoch() {
        LocalRun run(planted_graph(),
                     sampled({{"model", "mlp"}, {"epochs", "200"}, {"patience", "6"}}));
        run.train();
        const auto best = std::ranges::max_element(run.epochs, {}, [](const EpochRecord& epoch) {
            return std::pair(epoch.valid, -epoch.valid_loss.value());
        });
        QCOMPARE(run.best, (Scores{best->epoch, best->valid, best->test, run.best.report}));
        QCOMPARE(std::ssize(run.epochs), best->epoch + 6);
        QVERIFY(best->test != run.epochs.back().test);

        LocalRun shorter(planted_graph(),
                         sampled({{"model", "mlp"}, {"epochs", to_text(best->epoch)}}));
        shorter.train();
        QCOMPARE(NpzReader(run.job.checkpoint_file).array("best/layers.0.self").read<float>(),
                 NpzReader(shorter.job.checkpoint_file).array("last/layers.0.self").read<float>());
    }

    static void evaluation_happens_when_due_and_at_the_end() {
        LocalRun run(planted_graph(), sampled({{"epochs", "5"}, {"eval_every", "2"}}));
        run.train();
        for (const auto& epoch : run.epochs)
            QCOMPARE(epoch.valid.has_value(), epoch.epoch != 1 && epoch.epoch != 3);
        QCOMPARE(test_score(planted_graph(), sampled({{"eval_every", "0"}})), 0.0);
    }

    /// Without a gradient from the loss, each of Adam's steps moves a weight by its learning rate.
    static void the_cosine_schedule_averages_half_the_rate() {
        auto graph = planted_graph();
        for (std::size_t at = 0; at < graph.features.values.size(); at += graph.features.width)
            graph.features.values[at] = 0;
        const auto idle_weight = [&](const char* rate, const char* schedule) {
            LocalRun run(graph, {{"model", "mlp"},
                                 {"epochs", "10"},
                                 {"lr", rate},
                                 {"lr_schedule", schedule},
                                 {"weight_decay", "1"}});
            run.train();
            return NpzReader(run.job.checkpoint_file).array("last/layers.0.self").read<float>()[0];
        };
        const double start = idle_weight("0", "constant");
        VERIFY_NEAR(std::abs(idle_weight("1e-4", "constant") - start), 10e-4, 1e-5);
        VERIFY_NEAR(std::abs(idle_weight("1e-4", "cosine") - start), 5.5e-4, 1e-5);
    }

    static void sparse_and_dense_features_are_transformed_alike() {
        const std::vector<float> dense{1, 0, -3, 0, 0, 0, 2, 2, 4};
        const FeatureArrays sparse{3, {1, -3, 2, 2, 4}, {0, 2, 2, 5}, {0, 2, 0, 1, 2}};
        const std::vector<NodeId> nodes{2, 1, 0};
        const std::vector<float> normalised{0.25, 0.25, 0.5, 0, 0, 0, 0.25, 0, -0.75};
        std::vector<double> mean(9, 0);
        for (int step = 0; step < 4000; ++step) {
            FeatureRows rows;
            FeatureStore({3, dense, {}, {}}, {true, 0.5}).fetch(nodes, step, rows);
            FeatureStore(sparse.view(), {true, 0.5}).fetch(nodes, step, rows);
            std::vector<float> expanded(9, 0);
            for (int row = 0; row < 3; ++row) {
                for (auto at = rows.sparse.offsets[row]; at < rows.sparse.offsets[row + 1]; ++at) {
                    expanded[3 * row + rows.sparse.columns[at]] =
                        rows.sparse.weights[at] * rows.sparse.row_scales[row];
                }
            }
            QCOMPARE(expanded, rows.dense);
            for (int i = 0; i < 9; ++i) mean[i] += rows.dense[i] / 4000.0;
        }
        for (int i = 0; i < 9; ++i) VERIFY_NEAR(mean[i], normalised[i], 0.04);
    }

    static void divergence_names_its_step_and_spares_the_checkpoint() {
        LocalRun run(planted_graph(), sampled({{"stop_after", "3"}}));
        run.train();
        const auto saved = read_file(run.job.checkpoint_file);
        run.job.config.lr = 1e30;
        VERIFY_ERROR(Diverged, "at step 5", run.train());
        QVERIFY(read_file(run.job.checkpoint_file) == saved);
    }

    static void a_damaged_checkpoint_is_named() {
        LocalRun run(planted_graph(), sampled({{"stop_after", "1"}}));
        run.train();
        std::filesystem::resize_file(run.job.checkpoint_file, 1000);
        VERIFY_ERROR(InputError, "checkpoint.npz", run.train());
    }
};

EDGEWISE_REGISTER_TEST(TrainerTest)
#include "trainer_test.moc"
