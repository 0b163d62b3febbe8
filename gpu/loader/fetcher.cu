#include <limits>

#include "gpu/loader/loader.cuh"
#include "gpu/loader/primitives.cuh"
#include "gpu/loader/row_cache.cuh"
#include "gpu/rows.cuh"

namespace edgewise::gpu {
namespace {

constexpr int loads_in_flight = 4;

/// out[places[i]] = matrix[nodes[i]], where an empty list stands for i itself. The lanes are
/// shifted so that each of a warp's reads is aligned. For float32 it is a line of 128 bytes, the
/// bus's largest request.
template <typename T>
void gather(const Queue& queue, const T* matrix, RowRequests wanted, Matrix out,
            std::int64_t most_blocks = usual_block_limit) {
    const auto copy = [=] __device__(std::int64_t at, int lane) {
        const T* from = matrix + (wanted.nodes.empty() ? at : wanted.nodes[at]) * out.columns;
        float* to = out.row(wanted.places.empty() ? at : wanted.places[at]);
        const auto shift = out.columns > warp_size
                               ? int(reinterpret_cast<std::uintptr_t>(from) / sizeof(T) % warp_size)
                               : 0;
        const auto is_in_row = [&](int column) { return column >= 0 && column < out.columns; };
        for (int first = lane - shift; first < out.columns; first += loads_in_flight * warp_size) {
            T values[loads_in_flight] = {};
            for (int load = 0, column = first; load < loads_in_flight;
                 ++load, column += warp_size) {
                if (is_in_row(column)) values[load] = from[column];
            }
            for (int load = 0, column = first; load < loads_in_flight;
                 ++load, column += warp_size) {
                if (is_in_row(column)) to[column] = widened(values[load]);
            }
        }
    };
    queue.for_each_warp(std::max(std::ssize(wanted.nodes), std::ssize(wanted.places)), copy,
                        most_blocks);
}

/// FeatureStore's normalisation and dropout. One thread sums a whole row, in the CPU's order, so
/// that the results match the CPU's bit for bit.
void normalize_and_drop(const Queue& queue, const GpuFetching& options,
                        std::span<const NodeId> nodes, std::int64_t step, Matrix rows) {
    const bool normalize = options.normalize;
    const float dropout = options.dropout;
    if (!normalize && dropout == 0) return;
    auto scratch = queue.arena();
    const auto scales = scratch.make<float>(rows.rows);
    queue.for_each(rows.rows, [=] __device__(std::int64_t row) {
        float sum = normalize ? 0 : 1;
        for (int column = 0; normalize && column < rows.columns; ++column)
            sum += fabsf(rows.row(row)[column]);
        scales[row] = sum > 0 ? 1 / (1 - dropout) / sum : 0;
    });
    const auto key = RandomKey(options.seed, Purpose::InputDropout).with(step);
    queue.for_each_warp(rows.rows, [=] __device__(std::int64_t row, int lane) {
        const DropoutMask mask(key.with(nodes[row]), dropout);
        float* values = rows.row(row);
        for (int column = lane; column < rows.columns; column += warp_size)
            values[column] = values[column] * scales[row] * float(mask.keeps(column));
    });
}

class TieredFetcher : public GpuFetcher {
public:
    TieredFetcher(const Queue& queue, const GpuFetching& options)
        : queue_(queue),
          options_(options),
          memory_(queue.arena()),
          cache_(queue, memory_, options.cache_bytes, options.width) {}

    CacheCounts fetch(std::span<const NodeId> nodes, std::int64_t step, RowSource* source,
                      std::span<float> rows) override {
        queue_.select();
        const Matrix out{rows.data(), std::ssize(nodes), options_.width};
        auto scratch = queue_.arena();
        CacheCounts counts;
        if (cache_.has_slots()) {
            ++cache_.batch;
            const auto missed = look_up(queue_, scratch, cache_, nodes, out);
            fetch_from_host(missed, source, out);
            insert(queue_, cache_, missed, out);
            counts = {out.rows, std::ssize(missed.nodes)};
        } else if (options_.is_pinned) {
            fetch_from_host({nodes, numbers_below(queue_, scratch, out.rows)}, source, out);
        } else {
            copy_rows(queue_, {options_.values, out, nodes});
        }
        normalize_and_drop(queue_, options_, nodes, step, out);
        return counts;
    }

private:
    /// Fetches in the order of the node IDs, so that neighbouring reads share pages.
    void fetch_from_host(RowRequests wanted, RowSource* source, Matrix out) {
        auto scratch = queue_.arena();
        const auto nodes = scratch.make<NodeId>(std::ssize(wanted.nodes));
        const auto places = scratch.make<std::int64_t>(std::ssize(wanted.nodes));
        sort_pairs(queue_, wanted.nodes, wanted.places, std::numeric_limits<NodeId>::max(), nodes,
                   places);
        if (source == nullptr) {
            const auto blocks = divide_up(queue_.gpu.tuning.bus_threads, block_size);
            std::visit([&](auto all) { gather(queue_, all.data, {nodes, places}, out, blocks); },
                       options_.values);
            return;
        }
        source->gather_features(downloaded(queue_.gpu, queue_.stream, nodes), gathered_);
        gather(queue_, scratch.upload<float>(gathered_.values).data(), {{}, places}, out);
    }

    Queue queue_;
    GpuFetching options_;
    GpuArena memory_;
    SetCache cache_;
    FeatureArrays gathered_;
};

}  // namespace

std::unique_ptr<GpuFetcher> make_fetcher(const Queue& queue, const GpuFetching& fetching) {
    return std::make_unique<TieredFetcher>(queue, fetching);
}

}  // namespace edgewise::gpu
