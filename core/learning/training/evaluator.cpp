#include "core/learning/training/evaluator.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/tensor.h>

#include "core/base/parallel.h"
#include "core/engine/kernels/edge_tiles.h"

namespace edgewise {
namespace {

BlockBuilder one_layer_builder(const GraphReader& reader, const Graph& graph, const Config& config,
                               bool compact) {
    auto options = block_options(config);
    options.layers = 1;
    options.compact_input = compact;
    options.for_training = false;
    return {graph, reader.make_sampler(sampler_entry("full")), options};
}

std::int64_t chunk_size_for(const ModelData& data, std::int64_t usual) {
    constexpr std::int64_t least_for_disk = 4096;
    constexpr std::int64_t most_encoded_bytes = 32 << 20;
    // With partitions, features on disk or an encoder, nearly every edge may need a copy of a row.
    if (data.part != nullptr) return std::max<std::int64_t>(usual / 16, 1);
    if (data.disk == nullptr && (!data.encoder || data.features.is_sparse())) return usual;
    const auto bytes = data.disk != nullptr ? data.disk->cache_bytes() / 8 : most_encoded_bytes;
    return std::min(usual, std::max(bytes / (4 * data.features.width), least_for_disk));
}

constexpr std::int64_t copied_rows_per_task = 256;

void copy_into(const Tensor& to, const Tensor& from) {
    parallel_for(from.size(0), copied_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        copy_rows(matrix_of(from).row_range(begin, end), matrix_of(to).row_range(begin, end));
    });
}

Tensor rows_of_nodes(const Tensor& all, std::span<const NodeId> nodes) {
    if (!all.is_cpu())
        return all.index_select(
            0, at::tensor(at::ArrayRef(nodes.data(), nodes.size())).to(all.device()));
    auto rows = pooled_matrix(std::ssize(nodes), all.size(1));
    parallel_for(rows.size(0), copied_rows_per_task, [&](std::int64_t begin, std::int64_t end) {
        gather_rows(&nodes[begin], matrix_of(all), matrix_of(rows).row_range(begin, end));
    });
    return rows;
}

}  // namespace

Evaluator::Evaluator(const ModelData& data, const Config& config, const ProcessGroup& group,
                     std::int64_t chunk_size)
    : graph_(data.graph),
      device_(data.device()),
      part_(data.part),
      group_(group),
      chunk_size_(chunk_size_for(data, chunk_size)),
      compacts_(block_options(config).compact_input || part_ != nullptr),
      reader_(data, config),
      features_(reader_.evaluation_features()) {
    // Each chunk may hold arrays over all nodes, which is too much memory for runs with partitions
    // or with features on disk.
    constexpr int most_chunks = 16;
    const int chunks =
        part_ != nullptr || data.disk != nullptr ? 1 : std::min(thread_count(), most_chunks);
    while (std::ssize(chunks_) < chunks) {
        chunks_.push_back({one_layer_builder(reader_, graph_, config, false),
                           one_layer_builder(reader_, graph_, config, true)});
    }
}

Tensor Evaluator::last_hidden(const Network& network) {
    Tensor rows;
    for (std::int64_t layer = 0; layer + 1 < network.depth(); ++layer)
        rows = whole_layer(network, layer, rows);
    return rows;
}

Tensor Evaluator::whole_layer(const Network& network, std::int64_t layer, const Tensor& previous) {
    const auto all = node_range(part_ == nullptr ? graph_.node_count() : 0);
    const std::span<const NodeId> nodes = part_ == nullptr ? all : part_->part().nodes;
    auto out = pooled_matrix(std::ssize(nodes), network.output_width(layer));
    visit_layer(network, layer, previous,
                part_ == nullptr ? share_of(nodes, group_.rank(), group_.size()) : nodes,
                [&](std::span<const NodeId> chunk, const Tensor& rows) {
                    copy_into(out.narrow(0, chunk.data() - nodes.data(), rows.size(0)),
                              rows.contiguous());
                });
    if (part_ == nullptr) group_.exchange_rows(out.data_ptr<float>(), out.size(0), out.size(1));
    return out;
}

std::size_t Evaluator::chunk_length(std::span<const NodeId> nodes, std::int64_t outputs) const {
    // A node needs a row of outputs, which takes as much memory as many edges.
    const auto edges_per_node = std::max<std::int64_t>(16, outputs / 16);
    std::size_t length = 0;
    for (std::int64_t size = 0; length < nodes.size() && size < chunk_size_; ++length) {
        size += edges_per_node + graph_.in_degree(nodes[length]);
    }
    return length;
}

std::span<const Evaluator::Chunk> Evaluator::build_chunks(std::span<const NodeId>& nodes,
                                                          std::int64_t outputs, bool compact) {
    std::int64_t count = 0;
    for (; count < std::ssize(chunks_) && !nodes.empty(); ++count) {
        chunks_[count].nodes = nodes.first(chunk_length(nodes, outputs));
        nodes = nodes.subspan(chunks_[count].nodes.size());
    }
    parallel_for(count, 1, [&](std::int64_t index, std::int64_t) {
        auto& chunk = chunks_[index];
        (compact ? chunk.compact_builder : chunk.in_place_builder)
            .build(chunk.nodes, 0, *chunk.blocks);
    });
    return std::span(chunks_).first(count);
}

void Evaluator::visit_layer(const Network& network, std::int64_t layer, const Tensor& previous,
                            std::span<const NodeId> nodes, const RowVisitor& visit) {
    const at::NoGradGuard no_gradients;
    // Rows that do not fit on the GPU are gathered on the host, for each chunk.
    const bool moves = device_.gpu() != nullptr && part_ == nullptr && layer > 0 &&
                       device_.has_room_for(2 * std::int64_t(previous.nbytes()));
    const auto rows = moves ? previous.to(device_.torch()) : previous;
    const bool gathers =
        layer == 0 ? !features_.is_read_in_place() : rows.device() != device_.torch();
    const auto work = [&] {
        while (!nodes.empty()) {
            for (const auto& chunk :
                 build_chunks(nodes, network.output_width(layer), compacts_ || gathers))
                visit(chunk.nodes,
                      run_chunk(network, layer, rows, block_at(chunk.blocks, 0)).cpu());
        }
    };
    if (part_ == nullptr) {
        work();
        return;
    }
    layer == 0 ? work() : part_->with_hidden_rows(values_of(previous), previous.size(1), work);
    *fetched_ = {};
    fetched_hidden_ = std::vector<float>();
}

Tensor Evaluator::run_chunk(const Network& network, std::int64_t layer, const Tensor& previous,
                            const Shared<Block>& block) {
    const auto placed = device_.place(block);
    if (layer == 0 && !features_.is_read_in_place()) features_.fetch(block->sources, 0, *fetched_);
    if (layer == 0)
        return network.infer_layer(
            layer, placed, feature_input(features_, device_.place<FeatureRows>(fetched_), device_));
    auto rows = previous;
    if (part_ != nullptr) {
        fetched_hidden_.resize(block->sources.size() * previous.size(1));
        reader_.client()->gather_dense(PartRequest::About::Hidden, block->sources,
                                       fetched_hidden_.data());
        rows =
            borrowed_matrix(fetched_hidden_.data(), std::ssize(block->sources), previous.size(1));
    } else if (block->is_compact) {
        rows = rows_of_nodes(previous, block->sources);
    }
    return network.infer_layer(layer, placed, {rows.to(device_.torch())});
}

}  // namespace edgewise
