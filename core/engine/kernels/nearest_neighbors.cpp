#include "core/engine/kernels/nearest_neighbors.h"

#include <bit>
#include <limits>
#include <numeric>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/engine/kernels/scratch_matrix.h"
#include "core/engine/kernels/tile_products.h"

namespace edgewise::kernels {
namespace {

constexpr std::int64_t queries_per_task = 512;
constexpr std::int64_t queries_per_tile = 24;

/// A top-k search: finds the indices of the largest few of many values.
class LargestValues {
public:
    LargestValues(std::int64_t values, std::int64_t count)
        : count_(count),
          group_maxima_(std::min(values, divide_up(2 * count, chunk) * chunk)),
          places_(values + 1) {}

    /// Writes the indices in ascending order.
    void find(std::span<const float> values, std::int32_t first_place, std::int32_t* result) {
        const float bound = lower_bound(values);
        std::int64_t found = 0;
        for (std::int32_t place = 0; place < std::ssize(values); ++place) {
            places_[found] = place;
            found += values[place] < bound ? 0 : 1;
        }
        ranks_.clear();
        for (std::int64_t i = 0; i < found; ++i) ranks_.push_back(rank_of(values, places_[i]));
        const auto last_taken = ranks_.begin() + count_ - 1;
        std::ranges::nth_element(ranks_, last_taken, std::greater());
        for (std::int64_t i = 0; i < found; ++i) {
            if (rank_of(values, places_[i]) >= *last_taken) *result++ = first_place + places_[i];
        }
    }

private:
    static constexpr std::int64_t chunk = 32;

    /// A sort key that orders by value, and prefers the earlier index in a tie. It also orders
    /// NaNs.
    static std::uint64_t rank_of(std::span<const float> values, std::int32_t place) {
        const auto bits = std::bit_cast<std::uint32_t>(values[place] + 0.0F);
        const std::uint32_t ordered = bits >> 31U != 0 ? ~bits : bits | 0x80000000U;
        return (std::uint64_t{ordered} << 32U) | ~static_cast<std::uint32_t>(place);
    }

    /// At least `count_` values reach the `count_`-th largest of the groups' maxima.
    float lower_bound(std::span<const float> values) {
        const auto groups = std::ssize(group_maxima_);
        std::ranges::fill(group_maxima_, -std::numeric_limits<float>::infinity());
        for (std::int64_t group = 0; group + chunk <= groups; group += chunk) {
            // The length is fixed so that the compiler vectorises the loop.
            std::array<float, chunk> maxima;
            std::copy_n(&group_maxima_[group], chunk, maxima.begin());
            for (auto at = group; at + chunk <= std::ssize(values); at += groups) {
                for (std::int64_t i = 0; i < chunk; ++i)
                    maxima[i] = std::max(maxima[i], values[at + i]);
            }
            std::ranges::copy(maxima, &group_maxima_[group]);
        }
        const auto nth = group_maxima_.begin() + count_ - 1;
        std::ranges::nth_element(group_maxima_, nth, std::greater());
        return *nth;
    }

    std::int64_t count_;
    std::vector<float> group_maxima_;
    std::vector<std::int32_t> places_;
    std::vector<std::uint64_t> ranks_;
};

/// [q | 1] times this is q·p - |p|²/2 for each point p, which is largest for the nearest.
PackedWeights closeness_weights(ConstMatrix cloud) {
    return PackedWeights::of(
        cloud.columns + 1, cloud.rows, Precision::Float32, [&](std::int64_t k, std::int64_t point) {
            const float* row = cloud.row(point);
            return k < cloud.columns
                       ? row[k]
                       : -0.5F * std::inner_product(row, row + cloud.columns, row, 0.0F);
        });
}

}  // namespace

Block nearest_neighbors(ConstMatrix x, std::int64_t points, std::int64_t count) {
    count = std::min(count, points);
    Block block;
    block.is_compact = true;
    block.destinations.resize(narrow<NodeId>(x.rows, tr("The number of points in a batch")));
    std::iota(block.destinations.begin(), block.destinations.end(), 0);
    block.sources = block.destinations;
    for (std::int64_t row = 1; row <= x.rows; ++row) block.edges.offsets.push_back(row * count);
    block.edges.columns.resize(x.rows * count);

    const auto tasks_per_cloud = divide_up(points, queries_per_task);
    parallel_for(x.rows / points * tasks_per_cloud, 1, [&](std::int64_t task, std::int64_t) {
        const auto first_point = task / tasks_per_cloud * points;
        const auto weights = closeness_weights(x.row_range(first_point, first_point + points));
        const ScratchMatrix closeness(queries_per_tile, points);
        LargestValues nearest(points, count);
        const float one = 1;
        const auto first = first_point + task % tasks_per_cloud * queries_per_task;
        const auto last = std::min(first + queries_per_task, first_point + points);
        for (auto begin = first; begin < last; begin += queries_per_tile) {
            const auto rows = std::min(queries_per_tile, last - begin);
            multiply_tile({x.row_range(begin, begin + rows), {&one, rows, 1, 0}}, weights,
                          closeness.row_range(0, rows));
            for (std::int64_t row = 0; row < rows; ++row) {
                nearest.find({closeness.row(row), std::size_t(points)}, std::int32_t(first_point),
                             &block.edges.columns[(begin + row) * count]);
            }
        }
    });
    return block;
}

}  // namespace edgewise::kernels
