#include <unistd.h>

#include <QTemporaryFile>

#include "core/engine/ops/nearest_neighbors.h"
#include "core/lab/benchmarks/workload.h"
#include "core/lab/measuring/layer_trial.h"
#include "gpu/check/layers.h"
#include "tests/gpu/emulated_backend.h"
#include "tests/gpu/emulation/device_memory.h"
#include "tests/learning/models/variant_case.h"

using namespace edgewise;
using namespace edgewise::test;

class GpuKernelsTest : public QObject {
    Q_OBJECT

    static Device open() {
        QFETCH_GLOBAL(const QString, mapping);
        return emulated_backend().open(0, mapping_named(mapping.toStdString()));
    }

private Q_SLOTS:
    static void initTestCase_data() {
        QTest::addColumn<QString>("mapping");
        for (const char* mapping : {"vertex", "edge"}) QTest::newRow(mapping) << mapping;
    }

    static void cleanup() { emulation::settings = {}; }

    static void every_variant_matches_float64() {
        const auto device = open();
        for (const auto& model : models_with_edge_kernels()) {
            // These share most of their kernels, and emulation is slow.
            const bool takes_half = is_one_of(model, {"gatv2", "transformer", "gin", "sage"});
            for (int seed = 0; seed < variant_case_count / (takes_half ? 2 : 1); ++seed)
                COMPARE_TEXT(variant_case(model, seed).disagreement(device), "");
        }
    }

    static void extreme_scores_match_too() {
        const auto device = open();
        for (const char* model : {"gat", "monet"}) {
            for (int seed = 0; seed < 10; ++seed)
                COMPARE_TEXT(extreme_case(model, seed).disagreement(extreme_tolerance, device), "");
        }
    }

    static void no_neighbours_aggregate_to_zero() {
        COMPARE_TEXT(fault_without_neighbors(open()), "");
    }

    /// The emulation runs blocks, warps and lanes in another order each time.
    static void sums_over_hubs_repeat_bit_for_bit() {
        const auto device = open();
        for (const char* model : {"gat", "gatv2", "gin", "monet"}) {
            const auto work = variant_case(model, 1);
            const auto first = work.results(Variant::Recompute, at::kFloat, device);
            const auto second = work.results(Variant::Recompute, at::kFloat, device);
            for (std::size_t at = 0; at < first.size(); ++at) QVERIFY(first[at].equal(second[at]));
        }
    }

    static void the_standalone_check_passes_and_measures() {
        const auto device = open();
        for (const std::int64_t width : {16, 28}) {
            const auto outcomes = gpu_check::check_layers(device, {100, 3000, width});
            QCOMPARE(outcomes.size(), 14U);
            for (const auto& outcome : outcomes)
                QVERIFY2(outcome.fault.empty(), (outcome.name + outcome.fault).c_str());
        }
        std::map<std::string, std::int64_t> peaks;
        for (const auto& outcome : gpu_check::time_layers(device, {8, 200, 16}))
            peaks[outcome.name] = outcome.peak_bytes;
        QVERIFY(peaks["GAT recompute"] > 0 && peaks["GAT recompute"] < peaks["GAT fused"] &&
                peaks["GAT fused"] < peaks["GAT naive"]);
    }

    static void every_barrier_is_needed() {
        const auto device = open();
        const auto work = variant_case("monet", 8);
        COMPARE_TEXT(work.disagreement(device), "");
        const auto lines = emulation::barrier_lines;
        QCOMPARE(lines.size(), 1U);
        for (const auto line : lines) {
            // Otherwise shared memory would still hold the right values.
            emulation::settings.ignored_barrier = 0;
            COMPARE_TEXT(variant_case("monet", 9).disagreement(device), "");
            emulation::settings.ignored_barrier = line;
            QVERIFY(!work.disagreement(device).empty());
        }
    }

    static void a_nan_reaches_the_output() {
        const auto device = open();
        const auto block = awkward_block(9, 60, 0);
        for (const auto& model : benchmark_models()) {
            std::vector<NamedTensor> parameters;
            ParameterMaker maker({}, {}, parameters, device.floats());
            const auto layer = layer_factory(model)({.inputs = 2, .outputs = 4}, maker);
            parameters[0].value.detach().fill_(NAN);
            const auto x = pooled_matrix(block->source_count(), 2).fill_(1).to(device.torch());
            QVERIFY2(
                layer->forward(device.place(block), {x}, {.relu = true}).isnan().any().item<bool>(),
                model.c_str());
        }
    }

    static void nearest_neighbours_are_the_cpus() {
        const auto device = open();
        RandomStream random{RandomKey()};
        const auto x = coarse_tensor({3 * 40, 3}, random, 512, 1.0F / 512);
        const auto expected = ops::nearest_neighbor_block(x, 40, 7, true);
        const auto block = ops::nearest_neighbor_block(x.to(device.torch()), 40, 7, true);
        const auto values = [&](auto on_gpu) {
            return downloaded(*device.gpu(), Stream::Compute, on_gpu);
        };
        QCOMPARE(values(block->on_gpu.sources), expected->sources);
        QCOMPARE(values(block->edges.on_gpu.offsets), expected->edges.offsets);
        QCOMPARE(values(block->edges.on_gpu.columns), expected->edges.columns);
        QCOMPARE(values(block->reversed.on_gpu.offsets), expected->reversed.offsets);
        QCOMPARE(values(block->reversed.on_gpu.columns), expected->reversed.columns);
        QCOMPARE(values(block->on_gpu.reversed_positions), expected->reversed_positions);
    }

    /// A system call fails where a plain read would end the process.
    static void the_emulation_keeps_the_host_out_of_gpu_memory() {
        if (!emulation::has_guarded_memory()) QSKIP("The processor has no protection keys.");
        const auto device = open();
        const auto tensor = pooled_matrix(2, 2).zero_().to(device.torch());
        const auto buffer = device.gpu()->allocate(4, Stream::Compute);
        QTemporaryFile file;
        QVERIFY(file.open());
        for (const void* memory : {tensor.data_ptr(), buffer.get()}) {
            QCOMPARE(::write(file.handle(), memory, 4), -1);
            const emulation::DeviceAccess access;
            QCOMPARE(::write(file.handle(), memory, 4), 4);
        }
    }

    static void the_emulation_refuses_tensors_on_two_devices() {
        const auto device = open();
        const auto on_cpu = pooled_matrix(2, 2).zero_();
        QVERIFY_THROWS_EXCEPTION(c10::Error, on_cpu.to(device.torch()).mm(on_cpu));
        QVERIFY_THROWS_EXCEPTION(c10::Error, on_cpu.to(device.torch()).add(on_cpu));
        QVERIFY_THROWS_EXCEPTION(c10::Error, values_of(on_cpu.to(device.torch())));
    }
};

EDGEWISE_REGISTER_TEST(GpuKernelsTest)
#include "gpu_kernels_test.moc"
