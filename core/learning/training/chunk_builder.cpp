#include "core/learning/training/chunk_builder.h"

#include "core/base/parallel.h"

namespace edgewise {
namespace {

/// Blocks are kept for the next evaluation if all layers together have at most this many edges.
constexpr std::int64_t most_kept_edges = 8 << 20;

BlockBuilder one_layer_builder(const GraphReader& reader, const Graph& graph, const Config& config,
                               bool compact) {
    auto options = block_options(config);
    options.layers = 1;
    options.compact_input = compact;
    options.for_training = false;
    return {graph, reader.make_sampler(sampler_entry("full")), options};
}

std::int64_t chunk_size_for(const ModelData& data, const Config& config, std::int64_t usual) {
    constexpr std::int64_t least_for_disk = 4096;
    constexpr std::int64_t most_encoded_bytes = 32 << 20;
    // With partitions, features on disk or an encoder, nearly every edge may need a copy of a row.
    if (data.part != nullptr) return std::max<std::int64_t>(usual / 16, 1);
    if (const auto* gpu = data.device().gpu();
        gpu != nullptr && data.disk == nullptr && !data.encoder) {
        // Even sixteen arrays with a row for each edge then fit.
        const auto width = std::max(
            {config.hidden, data.outputs, data.features.is_sparse() ? 0 : data.features.width});
        return std::clamp(gpu->info().memory_bytes / (16 * 4 * width), (usual + 15) / 16,
                          8 * usual);
    }
    if (data.disk == nullptr && (!data.encoder || data.features.is_sparse())) return usual;
    const auto bytes = data.disk != nullptr ? data.disk->cache_bytes() / 8 : most_encoded_bytes;
    return std::min(usual, std::max(bytes / (4 * data.features.width), least_for_disk));
}

}  // namespace

ChunkBuilder::ChunkBuilder(const ModelData& data, const Config& config, const GraphReader& reader,
                           std::int64_t chunk_size)
    : graph_(data.graph),
      device_(data.device()),
      layers_(config.layers),
      chunk_size_(chunk_size_for(data, config, chunk_size)),
      most_values_((device_.gpu() != nullptr ? 32 : 2) * chunk_size),
      most_kept_edges_(most_kept_edges / config.layers) {
    // Runs with partitions or with features on disk are meant to use little memory, and each
    // builder may hold arrays over all nodes.
    const bool is_frugal = data.part != nullptr || data.disk != nullptr;
    if (is_frugal) most_kept_edges_ = 0;
    constexpr int most_slots = 16;
    while (std::ssize(slots_) < (is_frugal ? 1 : std::min(thread_count(), most_slots))) {
        slots_.push_back({one_layer_builder(reader, graph_, config, false),
                          one_layer_builder(reader, graph_, config, true)});
    }
}

void ChunkBuilder::keep_blocks_within(std::int64_t bytes) {
    // A source, a weight, and an entry among the sources of a compact block.
    constexpr std::int64_t bytes_per_edge = 12;
    most_kept_edges_ = bytes / bytes_per_edge / layers_;
}

std::size_t ChunkBuilder::chunk_length(std::span<const NodeId> nodes, std::int64_t outputs) const {
    // A node needs a row of outputs, which takes as much memory as many edges.
    const auto edges_per_node = std::max<std::int64_t>(16, outputs / 16);
    std::size_t length = 0;
    for (std::int64_t size = 0; length < nodes.size() && size < chunk_size_; ++length)
        size += edges_per_node + graph_.in_degree(nodes[length]);
    return length;
}

std::span<const ChunkBuilder::Slot> ChunkBuilder::build_chunks(std::span<const NodeId>& nodes,
                                                               Sources sources,
                                                               std::int64_t outputs) {
    std::int64_t count = 0;
    for (; count < std::ssize(slots_) && !nodes.empty(); ++count) {
        slots_[count].nodes = nodes.first(chunk_length(nodes, outputs));
        nodes = nodes.subspan(slots_[count].nodes.size());
    }
    parallel_for(count, 1, [&](std::int64_t index, std::int64_t) {
        auto& slot = slots_[index];
        if (slot.blocks.use_count() != 1) slot.blocks = std::make_shared<std::vector<Block>>();
        (sources == Sources::Compact ? slot.compact_builder : slot.in_place_builder)
            .build(slot.nodes, 0, *slot.blocks);
    });
    return std::span(slots_).first(count);
}

void ChunkBuilder::visit_blocks(Sweep& sweep, Sources sources, std::int64_t outputs,
                                const Visitor& visit) {
    auto& kept = sweep.kept_blocks;
    if (!kept.empty() && kept.front()->is_compact == (sources == Sources::Compact)) {
        std::ranges::for_each(kept, visit);
        return;
    }
    // A node's own entries in a block take as much memory as a few edges.
    std::int64_t edges = 0;
    for (const NodeId node : sweep.nodes) {
        edges += graph_.in_degree(node) + 2;
        if (edges > most_kept_edges_) break;
    }
    std::vector<Shared<Block>> blocks;
    for (std::span<const NodeId> nodes = sweep.nodes; !nodes.empty();) {
        for (const auto& slot : build_chunks(nodes, sources, outputs)) {
            const auto block = device_.place(block_at(slot.blocks, 0));
            visit(block);
            if (edges <= most_kept_edges_) blocks.push_back(block);
        }
    }
    kept = std::move(blocks);
}

void ChunkBuilder::visit_blocks_without_edges(Sweep& sweep, Sources sources, std::int64_t width,
                                              const Visitor& visit) const {
    if (!sweep.kept_blocks.empty()) {
        std::ranges::for_each(sweep.kept_blocks, visit);
        return;
    }
    const std::span<const NodeId> nodes = sweep.nodes;
    const std::size_t rows = std::clamp<std::int64_t>(most_values_ / width, 1, chunk_size_);
    for (std::size_t first = 0; first < nodes.size(); first += rows) {
        const auto chunk = nodes.subspan(first, std::min(rows, nodes.size() - first));
        Block block;
        block.destinations.assign(chunk.begin(), chunk.end());
        block.edges.offsets.resize(chunk.size() + 1);
        block.is_compact = sources == Sources::Compact;
        if (block.is_compact) block.sources = block.destinations;
        const auto placed = device_.place(share(std::move(block)));
        visit(placed);
        // These are quick to build, but not to send.
        if (device_.gpu() != nullptr) sweep.kept_blocks.push_back(placed);
    }
}

}  // namespace edgewise
