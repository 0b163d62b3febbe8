#include <ATen/ops/ones.h>
#include <sys/mman.h>

#include "core/engine/ops/edge_operators.h"
#include "core/lab/benchmarks/workload.h"
#include "core/lab/measuring/measure.h"
#include "core/lab/measuring/step_meter.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Shared<Block> block_of_all_nodes(NodeId nodes, std::int64_t edges) {
    return unsampled_block(
        compress(nodes, random_edges(nodes, edges, 0), Direction::AsStored).view());
}

class SpoiltLayer : public Layer {
public:
    using Fault = std::function<Tensor(const Tensor&)>;

    SpoiltLayer(std::unique_ptr<Layer> sound, Fault fault)
        : sound_(std::move(sound)), fault_(std::move(fault)) {}
    Tensor forward(const Shared<Block>& block, const LayerInput& input,
                   const Activation& activation) const override {
        return fault_(sound_->forward(block, input, activation));
    }

private:
    std::unique_ptr<Layer> sound_;
    Fault fault_;
};

void touch_fresh_pages(std::size_t bytes) {
    void* memory =
        ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    ::madvise(memory, bytes, MADV_NOHUGEPAGE);
    std::memset(memory, 1, bytes);
    ::munmap(memory, bytes);
}

}  // namespace

class MetersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_check_catches_wrong_outputs_gradients_and_nans() {
        const auto block = block_of_all_nodes(5000, 40'000);
        const std::vector<SpoiltLayer::Fault> faults = {
            [](const Tensor& out) { return out.add(0.01); },
            [](const Tensor& out) { return out.mul(1.001).sub(out.detach(), 0.001); },
            [](const Tensor& out) { return out.mul(NAN); },
            // Only the hub is wrong.
            [](const Tensor& out) { return out.slice_scatter(out.slice(0, 0, 1).mul(0), 0, 0, 1); },
        };
        for (const auto& model : benchmark_models()) {
            const Workload workload{.model = model, .dataset = {}, .inputs = 5, .width = 12};
            Measurement measured;
            QVERIFY2(passes_check(LayerTrial(block, workload, "auto"), 1 << 30, measured),
                     model.c_str());
            for (const auto& fault : faults) {
                LayerTrial trial(block, workload, "auto");
                trial.layer() = std::make_unique<SpoiltLayer>(std::move(trial.layer()), fault);
                measured = {};
                QVERIFY(!passes_check(trial, 1 << 30, measured) &&
                        measured.status == BenchStatus::Wrong);
            }
        }
    }

    static void traffic_is_each_operators_reads_and_writes() {
        const auto bytes_of_work = [](const std::function<void()>& work) {
            const TrafficCount count;
            work();
            return count.bytes();
        };
        const auto block = block_of_all_nodes(100, 700);
        const auto x = at::ones({100, 10}).requires_grad_();
        const auto row = at::ones({10});
        const auto plain = x.detach();
        QCOMPARE(bytes_of_work([&] { std::ignore = plain.t().unsqueeze(0).slice(1, 2, 5); }), 0);
        QCOMPARE(bytes_of_work([&] { std::ignore = plain.add(row.expand({100, 10})); }),
                 4 * (1000 + 10 + 1000));
        QCOMPARE(bytes_of_work([&] { std::ignore = plain.matmul(plain.t()); }),
                 4 * (1000 + 1000 + 10'000));
        const auto gather = 8 * 101 + 700 * (4 + 40 + 40);
        QCOMPARE(bytes_of_work([&] { ops::spread_to_edges(block, ops::End::Source, plain); }),
                 gather);
        // The backward pass of exp is one product.
        const auto power = x.exp();
        QCOMPARE(bytes_of_work([&] { power.backward(plain); }), 4 * 3000);
    }

    static void memory_is_the_peak_of_the_steps_alone() {
        constexpr std::size_t mebibyte = 1U << 20U;
        touch_fresh_pages(200 * mebibyte);
        StepMeter meter({.warmup = 2, .repeats = 3, .seconds = 1000}, 0);
        int steps = 0;
        for (; !meter.has_enough(); meter.end_step(), ++steps) touch_fresh_pages(64 * mebibyte);
        Measurement measured;
        meter.report(measured);
        QCOMPARE(steps, 5);
        QCOMPARE(measured.times_ms.size(), 3U);
        VERIFY_NEAR(double(measured.peak_bytes.value_or(0)) / mebibyte, 64, 4);
    }

    /// Page faults take the same path as cache misses, and every machine has them.
    static void a_counter_counts() {
        const EventCounter faults(CountedEvent::PageFaults);
        if (!faults.count()) QSKIP("The kernel allows no counters.");
        touch_fresh_pages(1000 * ::sysconf(_SC_PAGESIZE));
        VERIFY_NEAR(double(faults.count().value_or(0)), 1000, 50);
    }
};

EDGEWISE_REGISTER_TEST(MetersTest)
#include "meters_test.moc"
