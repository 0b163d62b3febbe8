#include "gpu/check/loading.h"

#include "core/base/stopwatch.h"
#include "core/engine/features/row_cache.h"
#include "core/engine/pipeline/loader.h"
#include "core/engine/pipeline/pipeline.h"

namespace edgewise::gpu_check {
namespace {

/// An in-memory stand-in for features on disk.
class MemoryReader : public RowReader {
public:
    explicit MemoryReader(const Features& features) : features_(features) {}

    void read(std::span<Request> requests) override {
        for (const auto& [node, row] : requests) std::ranges::copy(features_.stored_row(node), row);
    }

private:
    Features features_;
};

/// Finds the first array on the GPU that differs from the host's.
class Comparison {
public:
    explicit Comparison(Gpu& gpu) : gpu_(gpu) {}

    template <typename T>
    void same(const std::string& what, std::span<const T> on_gpu, std::span<const T> expected) {
        if (!std::ranges::equal(downloaded(gpu_, Stream::Compute, on_gpu), expected)) differ(what);
    }

    /// The CPU leaves out factors that are all 1.
    void same_factors(const std::string& what, std::span<const float> on_gpu,
                      std::span<const float> expected) {
        const std::vector<float> ones(on_gpu.size(), 1);
        same<float>(what, on_gpu, expected.empty() ? ones : expected);
    }

    void same(const std::string& what, const AdjacencyView& on_gpu, const AdjacencyView& expected) {
        same(what + " offsets", on_gpu.offsets, expected.offsets);
        same(what + " columns", on_gpu.columns, expected.columns);
        same_factors(what + " weights", on_gpu.weights, expected.weights);
        same_factors(what + " row scales", on_gpu.row_scales, expected.row_scales);
    }

    void same(const MicroBatch& on_gpu, const MicroBatch& expected) {
        for (std::size_t layer = 0; layer < expected.blocks->size(); ++layer) {
            const auto& got = on_gpu.blocks->at(layer);
            const auto& wanted = expected.blocks->at(layer);
            same("edge", got.edges.on_gpu, wanted.edges.view());
            same("reversed edge", got.reversed.on_gpu, wanted.reversed.view());
            same("destinations", got.on_gpu.destinations, wanted.lists().destinations);
            same("sources", got.on_gpu.sources, wanted.lists().sources);
            same("positions", got.on_gpu.reversed_positions, wanted.lists().reversed_positions);
            same("degrees", got.on_gpu.source_degrees, wanted.lists().source_degrees);
        }
        same<float>("features", on_gpu.features->dense_on_gpu, expected.features->dense);
    }

    /// Compares the sums over the first layer's edges.
    void same_sums(std::span<const float> on_gpu, const MicroBatch& expected, std::int64_t width) {
        const auto sums = downloaded(gpu_, Stream::Compute, on_gpu);
        const auto& edges = expected.blocks->front().edges;
        if (std::ssize(sums) != edges.rows() * width) differ("sums");
        for (std::int64_t at = 0; fault.empty() && at < std::ssize(sums); ++at) {
            double sum = 0;
            for (const auto source : edges.row(at / width))
                sum += expected.features->dense[source * width + at % width];
            const bool is_near = std::abs(sums[at] - sum) <= 1e-4 * (1 + std::abs(sum));
            if (!is_near) differ("sums");
        }
    }

    void differ(const std::string& what) {
        if (fault.empty()) fault = tr("the %1 differ from the CPU's", what);
    }

    std::string fault;

private:
    Gpu& gpu_;
};

std::span<const float> start_summing(Gpu& gpu, GpuArena& arena, const MicroBatch& piece,
                                     std::int64_t width) {
    const auto edges = piece.blocks->front().edges.on_gpu.unweighted();
    const auto rows = piece.features->dense_on_gpu;
    const auto sums = arena.make<float>(edges.rows() * width);
    gpu.run(gpu::EdgeSum{edges, ConstMatrix{rows.data(), std::ssize(rows) / width, width},
                         Matrix{sums.data(), edges.rows(), width}},
            Mapping::Vertex);
    return sums;
}

}  // namespace

/// One case's loader, and the same batches on the CPU.
class LoadingCheck::Session {
public:
    Session(const LoadingCheck& check, const LoadingCase& work, std::int64_t steps)
        : check_(check),
          work_(work),
          cpu_cache_({check.features_.width, nodes(),
                      rows_of(work.cpu_cache) * RowCache::bytes_per_row(check.features_.width),
                      "sieve", work.threads}),
          feed_(check.gpu_,
                {work.placement, work.overlap,
                 rows_of(work.gpu_cache) * gpu_cache_row_bytes(check.features_.width)},
                store(work.cpu_cache > 0)) {
        feed_.sample_from(check.graph_.view(), work.sampler, block_options());
        loader =
            std::make_unique<Loader>([this] { return maker(&feed_); },
                                     LoaderOptions{0, steps, work.prefetch, work.threads, &feed_});
    }

    Loader::Maker maker(GpuFeed* feed) {
        const auto graph = check_.graph_.view();
        const auto pipeline = std::make_shared<Pipeline>(
            BlockBuilder(graph, make_neighbor_sampler(graph, work_.sampler), block_options()),
            store(feed != nullptr && work_.cpu_cache > 0), feed, Pipeline::Repeats());
        return [this, pipeline](std::int64_t step, Batch& batch) {
            batch.costs = {};
            batch.pieces.resize(1);
            auto& targets = batch.pieces[0].targets;
            targets.clear();
            for (std::int64_t at = 0; at < check_.batch_size_; ++at)
                targets.push_back(NodeId((step * check_.batch_size_ + at) % nodes()));
            pipeline->run(step, 0, batch);
        };
    }

private:
    BlockOptions block_options() const {
        auto options = work_.blocks;
        options.compact_input = true;
        return options;
    }
    NodeId nodes() const { return check_.graph_.view().node_count(); }
    std::int64_t rows_of(double share) const { return std::int64_t(share * nodes()); }

    FeatureStore store(bool is_cached) {
        auto options = work_.features;
        options.always_fetch = true;
        if (is_cached)
            options.source =
                cpu_cache_.make_source(std::make_unique<MemoryReader>(check_.features_.view()));
        return {check_.features_.view(), options};
    }

    const LoadingCheck& check_;
    const LoadingCase& work_;
    RowCache cpu_cache_;
    GpuFeed feed_;

public:
    std::unique_ptr<Loader> loader;
};

LoadingCheck::LoadingCheck(Gpu& gpu, const InputSize& size, std::int64_t batch_size)
    : gpu_(gpu),
      graph_(skewed_graph(size)),
      features_(random_features(size)),
      batch_size_(batch_size) {}

Outcome LoadingCheck::check(const LoadingCase& work, std::int64_t steps) const {
    Session session(*this, work, steps);
    GpuArena arena(gpu_, Stream::Compute);
    std::vector<std::span<const float>> sums;
    BatchCosts costs;
    Comparison comparison(gpu_);
    const auto make_expected = session.maker(nullptr);
    Batch expected;
    for (std::int64_t step = 0; step < steps; ++step) {
        const auto& batch = session.loader->next();
        costs.gpu_cache += batch.costs.gpu_cache;
        costs.cpu_cache += batch.costs.cpu_cache;
        sums.push_back(start_summing(gpu_, arena, batch.pieces[0], features_.width));
        if (step + 2 < steps) continue;
        make_expected(step, expected);
        comparison.same(batch.pieces[0], expected.pieces[0]);
    }
    for (std::int64_t step = 0; step < steps; ++step) {
        make_expected(step, expected);
        comparison.same_sums(sums[step], expected.pieces[0], features_.width);
    }
    const auto is_used = [](const CacheCounts& counts) {
        return counts.misses > 0 && counts.misses < counts.lookups;
    };
    if (is_used(costs.gpu_cache) != (work.gpu_cache > 0) ||
        is_used(costs.cpu_cache) != (work.cpu_cache > 0) ||
        (work.gpu_cache > 0 && work.cpu_cache > 0 &&
         costs.cpu_cache.lookups != costs.gpu_cache.misses))
        return {work.name(), tr("the caches' counts are wrong")};
    return {work.name(), comparison.fault};
}

double LoadingCheck::milliseconds(const LoadingCase& work, std::int64_t steps) const {
    Session session(*this, work, 2 * steps);
    Stopwatch clock;
    for (std::int64_t step = 0; step < 2 * steps; ++step) {
        if (step == steps) clock.lap();
        GpuArena arena(gpu_, Stream::Compute);
        start_summing(gpu_, arena, session.loader->next().pieces[0], features_.width);
        gpu_.finish(Stream::Compute);
    }
    return 1000 * clock.seconds() / double(steps);
}

std::string LoadingCase::name() const {
    return placement.name() + (overlap ? "" : ", no overlap") +
           (gpu_cache > 0 ? ", GPU cache" : "") + (cpu_cache > 0 ? ", CPU cache" : "");
}

std::vector<LoadingCase> mode_cases() {
    std::vector<LoadingCase> cases;
    for (const auto& placement : all_placements()) {
        if (!placement.on_gpu) continue;
        cases.insert(cases.end(), {{placement}, {placement, false}});
        if (placement.features != Memory::Cuda) cases.push_back({placement, true, 0, 0.5});
        if (placement.features == Memory::Pinned)
            cases.insert(cases.end(), {{placement, true, 0.25}, {placement, true, 0.25, 0.5}});
    }
    return cases;
}

std::vector<LoadingCase> sampler_cases() {
    using enum Aggregation;
    std::vector<LoadingCase> cases;
    for (const auto aggregation :
         {None, Unweighted, Sum, Mean, SymmetricInBlock, SymmetricInGraph}) {
        for (const bool self_loops : {false, true}) {
            const auto number = std::ssize(cases);
            auto& work = cases.emplace_back(LoadingCase{all_placements()[3 + number % 3]});
            work.sampler = {{number % 5 == 4 ? all_neighbors : 40, number % 7}, number};
            work.blocks = {
                .layers = 2,
                .aggregation = aggregation,
                .self_loops = self_loops,
                .for_edge_layers = aggregation == Unweighted || (aggregation == Sum && self_loops)};
            work.features = {
                .normalize = number % 2 == 0, .dropout = number % 4 < 2 ? 0.3F : 0, .seed = number};
            work.prefetch = number % 4;
            work.threads = 1 + number % 3;
        }
    }
    return cases;
}

}  // namespace edgewise::gpu_check
