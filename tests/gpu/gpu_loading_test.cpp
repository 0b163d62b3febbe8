#include <numeric>

#include "gpu/check/loading.h"
#include "tests/gpu/emulation/emulation.h"
#include "tests/support/helpers.h"

using namespace edgewise;

class GpuLoadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Rows of 37 floats begin at every offset within a line of 128 bytes, and a batch has more of
    /// them than either cache.
    static void every_mode_and_cache_delivers_the_cpus_batch() {
        const auto gpu = edgewise_gpu_driver()->open(0);
        const gpu_check::LoadingCheck check(*gpu, {600, 6000, 37}, 30);
        const auto cases = gpu_check::mode_cases();
        QCOMPARE(cases.size(), 20U);
        for (const auto& work : cases) {
            const auto outcome = check.check(work, 3);
            QVERIFY2(outcome.fault.empty(), (outcome.name + ": " + outcome.fault).c_str());
        }
        QVERIFY(check.milliseconds(cases[0], 1) > 0);
    }

    static void the_sampler_gives_the_cpus_blocks_for_every_model() {
        const auto gpu = edgewise_gpu_driver()->open(0);
        for (const std::int64_t width : {1, 150}) {
            const gpu_check::LoadingCheck check(*gpu, {300, 9000 / width, width}, 50);
            for (const auto& work : gpu_check::sampler_cases())
                COMPARE_TEXT(check.check(work, 2).fault, "");
        }
    }

    static void large_features_are_pinned_in_place() {
        const auto gpu = edgewise_gpu_driver()->open(0);
        const std::vector<std::byte> large(std::size_t{32} << 20U);
        QCOMPARE(gpu->pin(large).get(), large.data());
        QVERIFY(gpu->pin(std::span(large).first(4096)).get() != large.data());
    }

    static void idle_memory_is_given_up_before_an_allocation_fails() {
        const auto gpu = edgewise_gpu_driver()->open(0);
        const auto restore = qScopeGuard([] { emulation::settings = {}; });
        emulation::settings.memory_bytes = 1000;
        auto idle = gpu->allocate(600, Stream::Transfer);
        gpu->share_memory_with([&] { idle.reset(); });
        const auto small = gpu->allocate(100, Stream::Compute);
        QVERIFY(idle);
        const auto large = gpu->allocate(600, Stream::Compute);
        QVERIFY(large && !idle);
        VERIFY_ERROR(GpuOutOfMemory, "out of memory", gpu->allocate(600, Stream::Compute));
    }

    /// With one set of 64 rows, so that the outcome is plain LRU by batch.
    static void the_cache_gives_up_its_oldest_rows() {
        const auto gpu = edgewise_gpu_driver()->open(0);
        const auto features = gpu_check::random_features({200, 0, 2});
        GpuArena arena(*gpu, Stream::Compute);
        const auto fetcher = gpu->make_fetcher(
            {2, ConstMatrix{arena.place<float>(features.values, Memory::Pinned).data(), 200, 2},
             true, 64 * 16},
            Stream::Compute);
        const auto misses = [&](NodeId first, std::size_t count) {
            std::vector<NodeId> nodes(count);
            std::iota(nodes.begin(), nodes.end(), first);
            const auto rows = arena.make<float>(2 * std::ssize(nodes));
            const auto counts = fetcher->fetch(arena.upload<NodeId>(nodes), 0, nullptr, rows);
            const bool is_right =
                std::ranges::equal(downloaded(*gpu, Stream::Compute, rows),
                                   std::span(features.values).subspan(2 * first, 2 * count));
            return is_right ? counts.misses : -1;
        };
        QCOMPARE(misses(0, 32), 32);
        QCOMPARE(misses(32, 32), 32);
        QCOMPARE(misses(0, 32), 0);
        QCOMPARE(misses(64, 32), 32);
        QCOMPARE(misses(0, 32), 0);
        QCOMPARE(misses(32, 32), 32);
        QCOMPARE(misses(100, 100), 100);
        QCOMPARE(misses(100, 100), 36);
    }
};

EDGEWISE_REGISTER_TEST(GpuLoadingTest)
#include "gpu_loading_test.moc"
