#include <QCoreApplication>

#include "core/experiment/settings/parameter.h"
#include "core/lab/measuring/measure.h"
#include "core/machine/launched_rank.h"
#include "core/runs/launch/worker_command.h"
#include "tests/gpu/emulated_backend.h"
#include "tests/gpu/small_runs.h"
#include "tests/learning/training/local_run.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// Empty if the losses and scores of the two are the same but for rounding.
std::string difference_between(const LocalRun& on_gpu, const LocalRun& on_cpu) {
    if (on_gpu.losses.size() != on_cpu.losses.size() || on_cpu.losses.empty())
        return "the steps differ";
    for (std::size_t step = 0; step < on_cpu.losses.size(); ++step) {
        const bool agrees = std::abs(on_gpu.losses[step] - on_cpu.losses[step]) <=
                            1e-4 * std::max(1.0, on_cpu.losses[step]);
        if (!agrees)
            return edgewise::tr("step %1: %2, not %3", step, on_gpu.losses[step],
                                on_cpu.losses[step]);
    }
    const auto valid_loss = [](const LocalRun& run) {
        // Only the first rank reports epochs.
        return run.epochs.empty() ? 0 : run.epochs.back().valid_loss.value_or(0);
    };
    if (std::abs(valid_loss(on_gpu) - valid_loss(on_cpu)) >
        1e-4 * std::max(1.0, valid_loss(on_cpu)))
        return "the validation losses differ";
    const auto is_near = [&](std::optional<double> Scores::* score) {
        return std::abs((on_gpu.best.*score).value_or(0) - (on_cpu.best.*score).value_or(0)) < 1e-5;
    };
    const bool is_same =
        on_gpu.best.epoch == on_cpu.best.epoch && is_near(&Scores::valid) && is_near(&Scores::test);
    return is_same ? "" : "the scores differ";
}

std::string difference_from_cpu(const std::string& kind, const std::string& text,
                                const std::string& placement,
                                const ProcessGroup& group = ProcessGroup()) {
    const auto graph = small_graph_of(kind);
    LocalRun on_cpu(graph, settings_from(text + " placement=cpu-cpu-cpu"));
    on_cpu.train(emulated_backend(), group);
    LocalRun on_gpu(graph, settings_from(text));
    on_gpu.train(emulated_backend(), group);
    if (group.rank() == 0 && !on_gpu.log.starts_with("Placement " + placement)) return on_gpu.log;
    return difference_between(on_gpu, on_cpu);
}

}  // namespace

class GpuTrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void cleanup() { emulation::settings = {}; }

    static void a_gpu_gives_the_cpus_losses_and_scores_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("placement");
        const auto add = [](const std::string& settings, const std::string& placement,
                            const char* kind = "plain") {
            QTest::newRow(settings.c_str()) << kind << QString::fromStdString(placement);
        };
        for (const auto& placement : all_placements().subspan(1))
            add("batch_size=40 neighbors=3,4 input_dropout=0.2 placement=" + placement.name(),
                placement.name());
        for (const auto& model : model_catalogue()) {
            if (!model.is_trained) continue;
            add("batch_size=40 mapping=edge model=" + model.name,
                model.name == "rgcn" ? "cpu-pinned-cuda" : "cuda-cuda-cuda");
            add("input_dropout=0 residual=true layer_norm=true model=" + model.name,
                "cpu-pinned-cuda");
        }
        for (const std::string sampler : {"labor", "shadow", "cluster", "saint"})
            add("batch_size=40 model=gcn sampler=" + sampler, "cpu-pinned-cuda");
        add("batch_size=40 model=gat variant=naive attention_dropout=0.3 overlap=false",
            "cuda-cuda-cuda");
        add("batch_size=40 model=gcn gcn_norm=block micro_batches=3 optimizer=sgd prefetch=0",
            "cuda-cuda-cuda");
        add("batch_size=40 feature_cache=8KiB gpu_cache=6KiB", "cuda-pinned-cuda");
        add("placement=cpu-cpu-cuda input_dropout=0", "cpu-cpu-cuda");
        add("node_input=embedding batch_size=40", "cpu-cpu-cuda");
        add("node_input=embedding model=gat", "cpu-cpu-cuda");
        add("node_input=degree label_smoothing=0.1", "cpu-cpu-cuda");
        add("batch_size=40 layers=3", "cuda-cuda-cuda", "multi-label");
        add("batch_size=40 class_weights=balanced label_smoothing=0.1", "cuda-cuda-cuda",
            "multi-label");
        add("batch_size=40 class_weights=balanced label_smoothing=0.2", "cuda-cuda-cuda");
        add("batch_size=40 model=gin layers=3", "cuda-cuda-cuda", "regression");
        // These read the features in place, through blocks whose columns are node IDs.
        for (const std::string model : {"sage residual=true", "gcn gcn_norm=graph self_loops=true",
                                        "gcn gcn_norm=block", "gin self_loops=true", "mlp"})
            add("batch_size=40 neighbors=3,4 input_dropout=0 normalize_features=false model=" +
                    model,
                "cuda-cuda-cuda");
        for (const std::string mode : {"cuda-cuda-cuda", "cpu-pinned-cuda"})
            add("batch_size=40 input_dropout=0 feature_type=float16 placement=" + mode, mode);
        add("batch_size=40 precision=tf32", "cuda-cuda-cuda");
        for (const std::string settings : {"pooling=sum", "pooling=max model=gat heads=2"})
            add("layers=2 optimizer=sgd batch_size=5 " + settings, "cpu-pinned-cuda", "collection");
        for (const std::string settings :
             {"decoder=cosine negatives=1",
              "decoder=complex link_loss=softmax negatives=7 metric=mrr",
              "decoder=mlp negatives=3 embedding_dropout=0.2 micro_batches=3"})
            add("task=link-prediction optimizer=sgd batch_size=200 " + settings, "cpu-pinned-cuda");
        add("optimizer=sgd batch_size=200 layers=2", "cpu-pinned-cuda", "edges");
        for (const std::string settings :
             {"gcn edge_dropout=0.2 correct_and_smooth=true", "gin pre_layers=1 jk=max", "gat",
              "gatv2", "transformer edge_directions=true",
              "sage aggregation=max edge_dropout=0.2 optimizer=adamw clip_grad_norm=0.1"})
            add("batch_size=100 edge_weights=true edge_features=true model=" + settings,
                "cpu-pinned-cuda", "edge-values");
        add("batch_size=20 input_dropout=0.2", "cpu-pinned-cuda", "typed");
        add("points=24 knn=4 batch_size=16 layers=2 epochs=1", "cpu-cpu-cuda", "shapes");
        add("points=24 knn=4 batch_size=16 layers=2 epochs=1 variant=naive", "cpu-cpu-cuda",
            "shapes");
    }

    static void a_gpu_gives_the_cpus_losses_and_scores() {
        QFETCH(const QString, kind);
        QFETCH(const QString, placement);
        COMPARE_TEXT(difference_from_cpu(kind.toStdString(), QTest::currentDataTag(),
                                         placement.toStdString()),
                     "");
    }

    static void bfloat16_is_close_to_float32_but_not_the_same() {
        for (const std::string settings :
             {"model=sage batch_size=40 input_dropout=0", "model=gcn input_dropout=0",
              "model=gin batch_size=40 placement=cpu-pinned-cuda", "model=edgeconv batch_size=40",
              "model=gat"}) {
            LocalRun exact(small_graph_of(), settings_from(settings + " placement=cpu-cpu-cpu"));
            exact.train();
            LocalRun rounded(small_graph_of(), settings_from(settings + " precision=bfloat16"));
            rounded.train(emulated_backend());
            QVERIFY(rounded.steps.back().gpu_memory_bytes > 0);
            QVERIFY(std::abs(rounded.losses[0] - exact.losses[0]) > 1e-6);
            for (std::size_t step = 0; step < exact.losses.size(); ++step)
                VERIFY_NEAR(rounded.losses[step], exact.losses[step], 0.02 * exact.losses[step]);
            const auto expected = exact.epochs.back().valid_loss.value_or(NAN);
            VERIFY_NEAR(rounded.epochs.back().valid_loss.value_or(NAN), expected, 0.02 * expected);
        }
    }

    /// From no room for the layers' inputs, through no room for the features, to room for all.
    static void evaluation_gives_the_same_with_any_room_on_the_gpu() {
        const std::string settings =
            "batch_size=8 neighbors=2,2 hidden=64 epochs=1 model=sage placement=";
        LocalRun on_cpu(small_graph_of(), settings_from(settings + "cpu-cpu-cpu"));
        on_cpu.train();
        for (const std::int64_t kibibytes : {100, 480, 2000}) {
            emulation::settings.memory_bytes = kibibytes << 10U;
            LocalRun on_gpu(small_graph_of(), settings_from(settings + "cpu-cpu-cuda"));
            on_gpu.train(emulated_backend());
            COMPARE_TEXT(difference_between(on_gpu, on_cpu), "");
        }
    }

    static void a_gpu_reports_divergence_at_the_cpus_step() {
        const auto failure = [](const std::string& placement) {
            LocalRun run(
                small_graph_of(),
                settings_from("batch_size=10 optimizer=sgd lr=1e20 placement=" + placement));
            const auto text =
                description_of_error<Diverged>([&] { run.train(emulated_backend()); });
            return text.substr(text.find(" at step")) + to_text(run.steps.size());
        };
        COMPARE_TEXT(failure("cuda-cuda-cuda"), failure("cpu-cpu-cpu"));
    }

    static void a_wait_ends_when_another_rank_is_lost() {
        const auto gpu = edgewise_gpu_driver()->open(0);
        gpu->join_ranks(0, 1, [](std::string_view own) { return std::string(own); });
        emulation::settings.has_lost_a_rank = true;
        VERIFY_ERROR(GpuFailure, "NCCL failed", gpu->finish(Stream::Compute));
        emulation::settings = {};
    }

    static void a_run_moves_between_cpu_and_gpu_at_its_checkpoints() {
        LocalRun whole(small_graph_of(), settings_from("batch_size=20 placement=cpu-cpu-cpu"));
        whole.train();
        LocalRun moved(small_graph_of(), settings_from("batch_size=20 stop_after=3"));
        for (int stretch = 0; moved.train(emulated_backend()).stopped; ++stretch)
            moved.job.config.placement = stretch % 2 == 0 ? "cpu-cpu-cpu" : "pinned-pinned-cuda";
        COMPARE_TEXT(difference_between(moved, whole), "");
    }

    static void steps_record_gpu_memory_and_each_tiers_misses() {
        LocalRun run(
            small_graph_of(),
            settings_from("batch_size=10 neighbors=2,2 feature_cache=12KiB gpu_cache=6KiB"));
        run.train(emulated_backend());
        const auto& later = run.steps.at(3);
        QVERIFY(later.gpu_memory_bytes > 0);
        QVERIFY(later.gpu_cache.misses < later.gpu_cache.lookups);
        QCOMPARE(later.cpu_cache.lookups, later.gpu_cache.misses);
        QCOMPARE(run.steps.front().cpu_cache.misses, run.steps.front().gpu_cache.lookups);
    }

    static void a_missing_or_full_gpu_is_named() {
        emulation::settings.gpus = 0;
        LocalRun insisting(small_graph_of(), settings_from("placement=cpu-cpu-cuda"));
        VERIFY_ERROR(SettingError, "cpu-cpu-cuda is not available: the NVIDIA driver finds no GPU",
                     insisting.train(emulated_backend()));
        LocalRun easy(small_graph_of(), settings_from(""));
        QVERIFY(!easy.train(emulated_backend()).stopped);
        QCOMPARE(easy.steps.back().gpu_memory_bytes, 0);
        emulation::settings = {.memory_bytes = 4096};
        VERIFY_ERROR(GpuOutOfMemory, "Lower --batch-size", insisting.train(emulated_backend()));
        VERIFY_ERROR(GpuFailure, "--placement cpu-cpu-cpu", insisting.train(emulated_backend()));
        LocalRun cramped(small_graph_of(), settings_from(""));
        cramped.train(emulated_backend());
        QVERIFY2(cramped.log.starts_with("Training on the CPU: a step needs about"),
                 cramped.log.c_str());
    }

    static void a_tiny_run_does_not_look_for_a_gpu() {
        const GpuBackend untouchable{[]() -> GpuSurvey { throw Error("It looked."); }, {}};
        LocalRun run(small_graph_of(), settings_from(""));
        QVERIFY(!run.train(untouchable).stopped);
        LocalRun insisting(small_graph_of(), settings_from("placement=cpu-cpu-cuda"));
        VERIFY_ERROR(Error, "It looked", insisting.train(untouchable));
    }

    static void the_lab_checks_and_measures_on_a_gpu() {
        const LocalRun run(small_graph_of(), {});
        for (const char* scope : {"layer", "training"}) {
            const Workload workload{.model = "gat",
                                    .dataset = "g",
                                    .scope = scope,
                                    .device = "cuda",
                                    .inputs = 8,
                                    .width = 8,
                                    .batch = 0};
            const auto measured =
                measure({workload, "recompute", run.job.dataset_folder, {1, 2}, "edge"},
                        emulated_backend());
            QVERIFY2(measured.is_timed(), measured.note.c_str());
            COMPARE_TEXT(measured.gpu, "Emulated GPU");
            QVERIFY(measured.peak_bytes > 0 && measured.io_bytes > 0 &&
                    measured.io_source == "calculated");
        }
    }

    /// It starts this same test again as two ranks.
    static void two_ranks_on_two_gpus_give_the_cpus_losses() {
        if (launched_ranks() == 1) {
            auto command = worker_command({2});
            command.words.back() = QCoreApplication::applicationFilePath().toStdString();
            command.words.insert(command.words.end(),
                                 {"gpu_training", QTest::currentTestFunction()});
            const auto [status, lines] = capture(command);
            QVERIFY2(status == 0 &&
                         std::ranges::count_if(lines,
                                               [](const auto& line) {
                                                   return line.starts_with("Totals: 3 passed");
                                               }) == 2,
                     join(lines, "\n").c_str());
            return;
        }
        const ProcessGroup group(2);
        LocalRun crowded(small_graph_of(), settings_from("ranks=2 placement=cpu-cpu-cuda"));
        VERIFY_ERROR(SettingError, "each of 2 ranks needs a GPU of its own",
                     crowded.train(emulated_backend(), group));
        emulation::settings = {
            .gpus = 2, .sum_over_ranks = [&](std::span<float> values) { group.sum(values); }};
        COMPARE_TEXT(difference_from_cpu("plain", "ranks=2 batch_size=40", "cuda-cuda-cuda", group),
                     "");
        COMPARE_TEXT(difference_from_cpu("plain", "ranks=2 batch_size=40 head=mixed",
                                         "cuda-cuda-cuda", group),
                     "");
        COMPARE_TEXT(difference_from_cpu("plain", "ranks=2 batch_size=40 head=model model=gat",
                                         "cpu-pinned-cuda", group),
                     "");
        group.leave();
    }
};

EDGEWISE_REGISTER_TEST(GpuTrainingTest)
#include "gpu_training_test.moc"
