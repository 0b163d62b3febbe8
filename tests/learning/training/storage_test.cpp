#include <ATen/Parallel.h>

#include <set>

#include "core/base/parallel.h"
#include "core/data/partition/renumbering.h"
#include "core/engine/pipeline/loader.h"
#include "core/learning/training/training_batches.h"
#include "tests/learning/training/local_run.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

RawGraph noisy_graph() {
    return generate_graph({"g", 6000, 60'000, 21, 4, 0.1, 0.2}, 0);
}

std::pair<std::vector<double>, Scores> trained(const RawGraph& graph, const Settings& settings,
                                               int threads = 2) {
    LocalRun run(graph, settings);
    run.job.binding.trainer_threads = threads;
    run.train();
    return {run.losses, run.best};
}

/// All that is known of each node, by its ID.
std::map<std::string, std::string> by_id(const Dataset& dataset) {
    const auto names = dataset.node_names();
    const auto id = [&](NodeId node) { return names.empty() ? to_text(node) : names[node]; };
    std::map<std::string, std::string> nodes;
    std::vector<float> row(dataset.info().features);
    for (NodeId node = 0; node < dataset.graph().node_count(); ++node) {
        std::multiset<std::string> neighbors;
        for (const NodeId source : dataset.graph().in_neighbors(node)) neighbors.insert(id(source));
        dataset.features().copy_row(node, row.data());
        nodes[id(node)] =
            join(std::array{join(neighbors), join(row), join(dataset.labels().of(node)),
                            to_text(int{dataset.split(0)[node]})},
                 ";");
    }
    return nodes;
}

double mean_distance(const Graph& graph) {
    double sum = 0;
    for (NodeId node = 0; node < graph.node_count(); ++node) {
        for (const NodeId source : graph.in_neighbors(node)) sum += std::abs(source - node);
    }
    return sum / double(graph.edge_count());
}

/// The nodes and edges of each of the first steps, in their order.
std::vector<std::string> loaded_batches(const Job& job, std::int64_t steps, std::int64_t threads) {
    const ProcessGroup alone;
    const RankData data(job, alone);
    const auto new_maker = [&]() -> Loader::Maker {
        const auto maker = std::make_shared<BatchMaker>(training_batch_maker(data, job.config, 0));
        return [maker](std::int64_t step, Batch& batch) { maker->make(step, batch); };
    };
    Loader loader(new_maker, {.end_step = steps, .prefetch = threads, .threads = threads});
    std::vector<std::string> batches(steps);
    for (auto& text : batches) {
        for (const auto& block : *loader.next().pieces.at(0).blocks) {
            text += edgewise::tr("%1; %2; %3\n", join(block.destinations),
                                 join(block.edges.offsets), join(block.edges.columns));
        }
    }
    return batches;
}

}  // namespace

class StorageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void float16_features_train_as_their_rounded_values_do() {
        const auto graph = noisy_graph();
        auto rounded = graph;
        for (float& value : rounded.features.values) value = float(Half::rounded(value));
        for (auto settings :
             std::vector<Settings>{{{"model", "sage"}},
                                   {{"model", "mlp"}},
                                   {{"model", "gin"}},
                                   {{"model", "gat"}},
                                   {{"residual", "true"}},
                                   {{"normalize_features", "true"}, {"input_dropout", "0.3"}}}) {
            settings.insert({{"batch_size", "100"}, {"epochs", "2"}});
            const auto exact = trained(graph, settings);
            const auto expected = trained(rounded, settings);
            settings["feature_type"] = "float16";
            const auto halved = trained(graph, settings);
            QVERIFY(halved.first != exact.first && halved.second == expected.second);
            for (std::size_t step = 0; step < expected.first.size(); ++step)
                VERIFY_NEAR(halved.first.at(step), expected.first[step], 1e-6);
        }
    }

    static void what_float16_cannot_hold_is_refused() {
        auto graph = noisy_graph();
        graph.features.values[7] = -70'000;
        VERIFY_ERROR(InputError, "-70000",
                     trained(graph, {{"feature_type", "float16"}, {"encoding", "none"}}));
        QVERIFY(std::isfinite(trained(graph, {{"feature_type", "float16"}}).first.back()));
        VERIFY_ERROR(InputError, "cannot be float16",
                     trained(graph, {{"feature_type", "float16"}, {"node_input", "degree"}}));
    }

    static void many_more_threads_than_cores_change_only_the_rounding() {
        for (const char* model : {"sage", "gcn", "gat", "edgeconv", "monet"}) {
            const Settings settings{
                {"model", model}, {"batch_size", "200"}, {"neighbors", "5,5"}, {"epochs", "1"}};
            const auto few = trained(noisy_graph(), settings, 1).first;
            const auto many = trained(noisy_graph(), settings, 64).first;
            for (std::size_t step = 0; step < few.size(); ++step)
                VERIFY_NEAR(many.at(step), few[step], 1e-4);
        }
    }

    static void one_or_four_sampler_threads_make_the_same_batches() {
        for (const char* sampler : {"neighbor", "shadow"}) {
            // With 9,999, each epoch has the same targets in the same order.
            for (const char* batch_size : {"50", "9999"}) {
                const LocalRun run(
                    noisy_graph(),
                    {{"sampler", sampler}, {"neighbors", "3,2"}, {"batch_size", batch_size}});
                const auto batches = loaded_batches(run.job, 30, 1);
                QVERIFY(loaded_batches(run.job, 30, 4) == batches);
                QCOMPARE(std::set(batches.begin(), batches.end()).size(), 30U);
            }
        }
    }

    static void a_rank_trains_with_its_share_of_the_threads() {
        const auto eight_cores = Topology::synthetic("core:8 pu:1");
        auto container = eight_cores;
        container.quota = 2;
        for (const auto& [topology, threads] : {std::pair{eight_cores, 2}, {container, 1}}) {
            LocalRun run(noisy_graph(), {{"batch_size", "200"}, {"epochs", "1"}});
            auto four_ranks = run.job.config;
            four_ranks.ranks = 4;
            const auto planned = plan_binding(topology, four_ranks).ranks.at(3);
            // Its CPUs need not exist here.
            run.job.binding = {
                planned.trainer_threads, {}, std::vector<CpuSet>(planned.sampler_cpus.size())};
            at::set_num_threads(8);
            set_thread_count(8);
            run.train();
            QCOMPARE(run.started_with.trainer_threads, threads);
            QCOMPARE(run.started_with.sampler_cpus.size(), 1U);
            QCOMPARE(at::get_num_threads(), threads);
        }
    }

    static void the_full_graph_drops_the_same_features_on_a_sampler_and_on_all_threads() {
        auto graph = noisy_graph();
        for (float& value : graph.features.values) value = value > 2.5 ? value : 0;
        const auto result = [&](const char* sampler_cores) {
            return trained(graph,
                           {{"sampler", "full"},
                            {"input_dropout", "0.5"},
                            {"epochs", "3"},
                            {"sampler_cores", sampler_cores}},
                           7);
        };
        QVERIFY(result("0") == result("1"));
    }

    static void a_renumbered_graph_is_the_same_graph_with_nearer_neighbours() {
        for (const auto direction : {Direction::Undirected, Direction::AsStored}) {
            const Scratch scratch;
            const DatasetStore store(scratch.path());
            auto graph = noisy_graph();
            graph.usual_direction = direction;
            if (direction == Direction::AsStored) {
                for (float& value : graph.features.values) value = value > 2.5 ? value : 0;
            }
            write_dataset(store.folder("g"), graph);
            const Dataset before(store.folder("g"));
            const Dataset after(store.folder(renumber_dataset(store, "g", "auto", {}).name));
            QCOMPARE(after.features().is_sparse(), direction == Direction::AsStored);
            QVERIFY(after.info().undirected == before.info().undirected &&
                    by_id(after) == by_id(before));
            QVERIFY(mean_distance(after.graph()) < 0.9 * mean_distance(before.graph()));
        }
    }
};

EDGEWISE_REGISTER_TEST(StorageTest)
#include "storage_test.moc"
