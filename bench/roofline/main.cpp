// Usage: bench-roofline DATASET_FOLDER [WIDTH | rows]
//
// Measures the machine's limits, and then the kernels of a GraphSAGE step on one real batch of the
// argo workload, and prints a Markdown table. The dataset must have dense features.
// With "rows", it prints only how many the first layer has, for a batch and for half of one.

#include <iostream>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/data/store/dataset.h"
#include "core/engine/kernels/activation_vectors.h"
#include "core/engine/kernels/aggregate.h"
#include "core/engine/kernels/graph_linear.h"
#include "core/engine/kernels/linear.h"
#include "core/engine/kernels/machine_limits.h"
#include "core/engine/kernels/tile_products.h"
#include "core/engine/sampling/block_builder.h"
#include "core/lab/benchmarks/roofline.h"

namespace edgewise {
namespace {

ScratchMatrix normal_matrix(std::int64_t rows, std::int64_t columns) {
    ScratchMatrix matrix(rows, columns);
    RandomStream random(RandomKey(rows, Purpose::Benchmark));
    std::generate_n(matrix.data, rows * columns, [&] { return float(random.normal()); });
    return matrix;
}

std::vector<Block> argo_batch(const Dataset& dataset, std::size_t size) {
    auto targets = nodes_in_role(dataset.split(0), Role::Train);
    RandomStream(RandomKey(0, Purpose::Shuffle)).shuffle(std::span(targets));
    targets.resize(std::min<std::size_t>(targets.size(), size));
    std::vector<Block> blocks;
    BlockBuilder(dataset.graph(),
                 make_neighbor_sampler(dataset.graph(), {.neighbors = {5, 10, 15}}),
                 {.layers = 3, .ascending = true})
        .build(targets, 0, blocks);
    return blocks;
}

/// The best of several measurements, between the kernels, since a slow spell can outlast one.
struct Limits {
    ConstMatrix table;
    std::span<const std::int32_t> order;
    double flops = 0;
    double uniform_bandwidth = 0;
    double bandwidth = 0;

    void measure_again() {
        flops = std::max(flops, peak_flops());
        uniform_bandwidth = std::max(uniform_bandwidth, random_row_bandwidth(table));
        bandwidth = std::max(bandwidth, random_row_bandwidth(table, order));
    }

    void print(std::span<const std::pair<const char*, RooflinePoint>> points) const {
        std::cout << substitute(
                         "Limits: %1 GFLOP/s; %2 GB/s of uniformly random rows, and %3 GB/s of "
                         "this batch's\n\n",
                         {fixed(flops / 1e9, 0), fixed(uniform_bandwidth / 1e9, 1),
                          fixed(bandwidth / 1e9, 1)})
                  << "| Kernel | ms | GFLOP/s | GB/s | Bound by | Of limit "
                     "|\n|---|--:|--:|--:|---|--:|\n";
        for (auto [name, point] : points) {
            point.peak_flops = flops;
            point.bandwidth = bandwidth;
            std::cout << substitute(
                "| %1 | %2 | %3 | %4 | %5 | %6% |\n",
                {name, fixed(1000 * point.seconds, 1), fixed(point.rate() / 1e9, 0),
                 fixed(point.bytes / point.seconds / 1e9, 1),
                 point.is_bound_by_memory() ? "memory" : "arithmetic",
                 fixed(100 * point.share_of_limit(), 0)});
        }
    }
};

void report(const Dataset& dataset, std::int64_t width) {
    const auto& features = dataset.features();
    if (features.is_sparse() || features.width == 0)
        throw InputError("The features must be dense.");
    const ConstMatrix x{features.values.data(), features.rows(), features.width};
    const auto blocks = argo_batch(dataset, 4096);
    const auto& block = blocks[0];
    const auto rows = block.edges.rows();
    const auto weight = normal_matrix(x.columns, width);
    const auto bias = normal_matrix(1, width);
    const ScratchMatrix aggregated(rows, x.columns);
    const ScratchMatrix out(rows, width);
    const auto gathered = normal_matrix(blocks[1].edges.rows(), 2 * width);
    const ScratchMatrix gradients(2 * x.columns + 1, width);
    std::vector<std::uint32_t> bits(rows * passed_words(width));
    const kernels::GraphLinear layer{block, x, weight, weight, {true, 0.5, {}, block.destinations}};
    const kernels::GraphLinearMemo memo{Matrix(aggregated),
                                        {bits.data(), rows, passed_words(width)}};

    Limits limits{x, block.edges.columns};
    std::vector<std::pair<const char*, RooflinePoint>> points;
    // As with the limits, the best of several trials counts.
    const auto time = [&](const char* name, std::int64_t flops, std::int64_t floats,
                          const auto& kernel) {
        auto& point =
            points.emplace_back(name, RooflinePoint{double(flops), 4 * double(floats), INFINITY})
                .second;
        for (int trial = 0; trial < 15; ++trial) {
            const Stopwatch clock;
            kernel();
            point.seconds = std::min(point.seconds, clock.seconds());
        }
        limits.measure_again();
    };
    constexpr std::int64_t tile_rows = 96;
    constexpr std::int64_t tile_rounds = 2000;
    const auto summed = block.edges.entries() * x.columns;
    const auto product = 2 * rows * x.columns * width;
    const auto handed_on = blocks[1].edges.entries() * width;
    time("Gathering alone", 2 * summed, summed + rows * x.columns,
         [&] { kernels::aggregate(block.edges, x, {}, aggregated); });
    time("A matrix product alone", product, rows * (x.columns + width),
         [&] { kernels::linear_forward(aggregated, weight, out); });
    time("The tile product, in cache", tile_rounds * 2 * tile_rows * x.columns * width, 0, [&] {
        const PackedWeights packed(weight);
        parallel_for(tile_rounds, 100, [&](std::int64_t begin, std::int64_t end) {
            const ScratchMatrix result(tile_rows, width);
            for (auto round = begin; round < end; ++round)
                multiply_tile({aggregated.row_range(0, tile_rows), {}}, packed, result);
        });
    });
    time("First layer, forward", 2 * (summed + product + handed_on),
         summed + 2 * rows * x.columns + handed_on,
         [&] { kernels::graph_linear_forward(layer, bias.data, memo, blocks[1], gathered); });
    // ReLU and dropout leave a quarter of the gradient, and only that is multiplied.
    time("First layer, backward", product / 2 + 2 * handed_on, 2 * rows * x.columns + handed_on,
         [&] {
             kernels::graph_linear_backward(layer, memo, blocks[1], gathered,
                                            {{},
                                             gradients.row_range(0, x.columns),
                                             gradients.row_range(x.columns, 2 * x.columns),
                                             gradients.row(2 * x.columns)});
         });
    limits.print(points);
}

}  // namespace
}  // namespace edgewise

int main(int argc, char** argv) try {
    using namespace edgewise;
    const std::span arguments(argv, argc);
    const std::string option = argc > 2 ? arguments[2] : "128";
    const auto width = parse_integer(option).value_or(0);
    if (argc < 2 || (width < 1 && option != "rows"))
        throw InputError("usage: bench-roofline DATASET_FOLDER [WIDTH | rows]");
    const Dataset dataset(arguments[1]);
    if (option == "rows") {
        for (const auto size : {4096, 2048})
            std::cout << argo_batch(dataset, size)[0].edges.rows() << '\n';
    } else {
        report(dataset, width);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << edgewise::describe(error) << '\n';
    return 2;
}
