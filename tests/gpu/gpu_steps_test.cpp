#include "tests/gpu/emulated_backend.h"
#include "tests/gpu/small_runs.h"
#include "tests/learning/training/local_run.h"

using namespace edgewise;
using namespace edgewise::test;
using emulation::Counts;

namespace {

constexpr std::int64_t counted_nodes = 400;
constexpr std::int64_t counted_classes = 5;
constexpr std::int64_t counted_batch = 30;

Counts operator-(const Counts& later, const Counts& earlier) {
    return {later.launches - earlier.launches, later.waits - earlier.waits,
            later.uploaded_bytes - earlier.uploaded_bytes,
            later.downloaded_bytes - earlier.downloaded_bytes,
            later.pageable_bytes - earlier.pageable_bytes};
}

/// Counts what the trainer's thread asks of the GPU in a step, and in the second evaluation.
class CountedRun : public LocalRun {
public:
    explicit CountedRun(const std::string& text, const std::string& kind = "plain")
        : LocalRun(small_graph_of(kind, counted_nodes),
                   settings_from(text, {{"epochs", "2"},
                                        {"hidden", "8"},
                                        {"layers", "3"},
                                        {"batch_size", to_text(counted_batch)}})) {
        train(emulated_backend());
    }

    void send(const Message& message) override {
        LocalRun::send(message);
        const auto* record = std::get_if<StepRecord>(&message);
        if (record != nullptr && record->step == 2) step = emulation::counts - at_last_step_;
        if (record != nullptr) at_last_step_ = emulation::counts;
        if (std::holds_alternative<EpochEnded>(message))
            evaluation = emulation::counts - at_last_step_;
    }

    Counts step;
    Counts evaluation;

private:
    Counts at_last_step_;
};

}  // namespace

class GpuStepsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void a_step_never_waits_and_copies_only_from_pinned_memory_data() {
        QTest::addColumn<QString>("kind");
        for (const auto& placement : all_placements().subspan(1))
            QTest::newRow(("placement=" + placement.name()).c_str()) << "plain";
        for (const auto& model : model_catalogue()) {
            if (!model.is_trained) continue;
            QTest::newRow(("residual=true layer_norm=true model=" + model.name).c_str()) << "plain";
        }
        QTest::newRow("pre_layers=1 jk=cat optimizer=adamw clip_grad_norm=1 aggregation=max")
            << "plain";
        QTest::newRow("class_weights=balanced micro_batches=2 precision=bfloat16") << "plain";
        QTest::newRow("sampler=saint node_input=embedding") << "plain";
        QTest::newRow("label_smoothing=0.1") << "multi-label";
        QTest::newRow("optimizer=sgd") << "regression";
        QTest::newRow("input_dropout=0.2 batch_size=10") << "typed";
        QTest::newRow("points=24 knn=4 layers=1 batch_size=4") << "shapes";
    }

    static void a_step_never_waits_and_copies_only_from_pinned_memory() {
        QFETCH(const QString, kind);
        const CountedRun run(QTest::currentDataTag() + std::string(" epochs=1 eval_every=0"),
                             kind.toStdString());
        QVERIFY(run.step.launches > 0);
        QCOMPARE(run.step.waits, 0);
        QCOMPARE(run.step.pageable_bytes, 0);
        // The loss and two votes.
        QCOMPARE(run.step.downloaded_bytes, 12);
    }

    static void a_step_of_graphsage_is_few_kernels_and_sends_only_labels() {
        const CountedRun run("model=sage");
        QVERIFY2(run.step.launches <= 50, to_text(run.step.launches).c_str());
        QCOMPARE(run.step.uploaded_bytes, 4 * counted_batch);
    }

    /// Without prefetching, the trainer's thread also loads the batch.
    static void the_gpus_sampler_waits_only_for_the_sizes_of_its_blocks() {
        const CountedRun run("model=sage prefetch=0");
        // For each hop's edges, and for the sources of all but the outermost hop.
        QCOMPARE(run.step.waits, 5);
        QCOMPARE(run.step.uploaded_bytes, 2 * 4 * counted_batch);
        QCOMPARE(run.step.pageable_bytes, 0);
        QCOMPARE(CountedRun("placement=cpu-cpu-cuda prefetch=0").step.pageable_bytes, 0);
    }

    static void evaluation_sends_nothing_and_receives_only_the_outputs() {
        for (const std::string settings : {"model=sage", "model=gat", "placement=cpu-cpu-cuda",
                                           "model=gcn normalize_features=true residual=true"}) {
            const CountedRun run(settings);
            const auto split = Dataset(run.job.dataset_folder).info().splits.at(0);
            // The training score is measured on a sample of 100 nodes.
            const auto outputs = 4 * counted_classes * (split.valid + split.test + 100);
            QCOMPARE(run.evaluation.uploaded_bytes, 0);
            QCOMPARE(run.evaluation.downloaded_bytes, outputs);
        }
    }

    static void the_counts_notice_a_wait() {
        const auto device = emulated_backend().open(0, Mapping::Vertex);
        const auto before = emulation::counts;
        const auto values = pooled_matrix(2, 2).zero_().to(device.torch());
        QCOMPARE(values.sum().item<float>(), 0);
        HostCopy(values).wait();
        const auto counts = emulation::counts - before;
        QCOMPARE(counts.waits, 3);
        QCOMPARE(counts.pageable_bytes, 16);
    }
};

EDGEWISE_REGISTER_TEST(GpuStepsTest)
#include "gpu_steps_test.moc"
