#include "core/learning/training/evaluator.h"

#include <ATen/core/grad_mode.h>

#include "core/engine/ops/aggregate.h"
#include "core/learning/training/node_rows.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

using Sources = ChunkBuilder::Sources;

/// Small graphs keep all their aggregates. Large ones keep a third, since the third of the nodes
/// with the highest degrees usually has most of the edges.
std::int64_t usual_kept_bytes(const ModelData& data) {
    constexpr std::int64_t plenty = 64 << 20;
    if (data.disk != nullptr) return 0;
    const auto all = 4 * data.features.width * data.graph.node_count();
    return std::min(std::max(plenty, all / 3), total_memory_bytes() / 16);
}

}  // namespace

Evaluator::Evaluator(const ModelData& data, const Config& config, const Network& network,
                     const ProcessGroup& group, const EvaluatorLimits& limits)
    : data_(data),
      network_(network),
      group_(group),
      reader_(data, config),
      features_(reader_.evaluation_features()),
      compacts_(block_options(config).compact_input || data.part != nullptr),
      chunks_(data, config, reader_, limits.chunk_size) {
    options_ = {.reads_in_place = !compacts_ && data.device().gpu() == nullptr,
                .reads_features_in_place = features_.is_read_in_place(),
                .reads_neighbors = block_options(config).aggregation != Aggregation::None,
                .kept_bytes = limits.kept_bytes.value_or(usual_kept_bytes(data))};
}

void Evaluator::visit_outputs(std::span<const NodeId> targets, const RowVisitor& visit) {
    const at::NoGradGuard no_gradients;
    std::uint8_t is_new =
        plan_.layers.empty() || !std::ranges::equal(targets, plan_.targets) ? 1 : 0;
    group_.maximum(std::span(&is_new, 1));
    if (is_new != 0) {
        plan_ = {};
        auto plan = plan_evaluation(data_, network_, targets, options_, group_);
        keep_aggregates(plan.kept_nodes);
        plan_ = std::move(plan);
    }
    run_layers(false, visit);
}

AllOutputs Evaluator::all_outputs() {
    const at::NoGradGuard no_gradients;
    // The outputs are needed once, so nothing is worth keeping.
    auto options = options_;
    options.kept_bytes = 0;
    plan_ = plan_evaluation(data_, network_, node_range(data_.graph.node_count()), options, group_);
    const auto all =
        pooled_matrix(data_.graph.node_count(), network_.output_width(network_.depth() - 1));
    const auto keep = [&](auto nodes, const Tensor& values) { put_rows(all, nodes, values); };
    const auto hidden = run_layers(true, keep).dense;
    return {all, hidden.defined() ? hidden.to(at::kFloat) : all};
}

Evaluator::WholeInput Evaluator::run_layers(bool keeps_dense, const RowVisitor& visit) {
    const auto last = network_.depth() - 1;
    auto input = project_features();
    for (std::int64_t layer = 0; layer < last; ++layer)
        input = compute_next_input(layer, input, keeps_dense && layer + 1 == last);
    visit_layer(last, input, visit);
    return input;
}

Evaluator::WholeInput Evaluator::project_features() {
    const auto map = network_.neighbor_map(0);
    if (!map || !plan_.layers[0].projects_first) return {};
    const auto weight = map->neighbor.value_or(Tensor());
    WholeInput input;
    input.messages = aligned_rows(data_.graph.node_count(), weight.size(1), network_.precision());
    const auto stored_width = data_.features.is_sparse() ? 0 : data_.features.width;
    chunks_.visit_blocks_without_edges(
        plan_.projected_nodes, Sources::InPlace, std::max(stored_width, weight.size(1)),
        [&](const Shared<Block>& block) {
            const auto& nodes = block->destinations;
            put_rows(input.messages, nodes, network_.project(0, nodes, features_of(nodes), weight));
        });
    exchange(input);
    return input;
}

Evaluator::WholeInput Evaluator::compute_next_input(std::int64_t layer, const WholeInput& input,
                                                    bool keeps_dense) {
    const auto* part = data_.part;
    const auto rows = part != nullptr ? std::ssize(part->part().nodes) : data_.graph.node_count();
    const auto precision = part != nullptr ? Precision::Float32 : network_.precision();
    const auto map = plan_.layers[layer + 1].projects_first
                         ? network_.neighbor_map(layer + 1).value_or(ops::LinearWeights())
                         : ops::LinearWeights();
    WholeInput next;
    if (map.neighbor) next.messages = aligned_rows(rows, map.neighbor->size(1), precision);
    if (!map.neighbor || keeps_dense || network_.has_residuals()) {
        next.dense = pooled_matrix(rows, network_.output_width(layer), precision);
    } else if (map.self) {
        next.own = pooled_matrix(rows, map.self->size(1), precision);
    }
    std::vector<std::int32_t> rows_in_part;
    visit_layer(layer, input, [&](std::span<const NodeId> nodes, const Tensor& values) {
        if (part != nullptr) {
            rows_in_part.clear();
            for (const NodeId node : nodes) rows_in_part.push_back(part->row_of(node));
            nodes = rows_in_part;
        }
        if (next.dense.defined()) put_rows(next.dense, nodes, values);
        for (const auto& [all, weight] :
             {std::tie(next.messages, map.neighbor), std::tie(next.own, map.self)}) {
            if (all.defined() && weight)
                put_rows(all, nodes, network_.project(layer + 1, nodes, {values}, *weight));
        }
    });
    if (part == nullptr) exchange(next);
    return next;
}

void Evaluator::exchange(const WholeInput& input) const {
    for (const auto& rows : {input.dense, input.messages, input.own}) {
        if (rows.defined())
            group_.exchange_rows(rows.data_ptr(), rows.size(0),
                                 rows.stride(0) * rows.element_size());
    }
}

void Evaluator::visit_layer(std::int64_t layer, WholeInput input, const RowVisitor& visit) {
    const auto& device = data_.device();
    // Rows that do not fit on the GPU are gathered on the host, for each chunk.
    if (device.gpu() != nullptr && data_.part == nullptr && layer > 0 &&
        device.has_room_for(2 * std::int64_t(input.dense.nbytes())))
        input.dense = input.dense.to(device.torch());
    auto& plan = plan_.layers[layer];
    const bool gathers =
        !plan.projects_first &&
        (layer == 0 ? !features_.is_read_in_place() : input.dense.device() != device.torch());
    const auto work = [&] {
        chunks_.visit_blocks(
            plan.sweep, compacts_ || gathers ? Sources::Compact : Sources::InPlace,
            network_.output_width(layer), [&](const Shared<Block>& block) {
                const auto placed = device.place(block);
                visit(block->destinations,
                      network_.infer_layer(layer, placed, chunk_input(layer, input, *block)).cpu());
            });
    };
    if (layer == 0) visit_kept_nodes(visit);
    if (data_.part == nullptr) {
        work();
        return;
    }
    layer == 0 ? work()
               : data_.part->with_hidden_rows(values_of(input.dense), input.dense.size(1), work);
    *fetched_ = {};
    fetched_hidden_ = std::vector<float>();
}

LayerInput Evaluator::chunk_input(std::int64_t layer, const WholeInput& input, const Block& block) {
    if (input.messages.defined()) {
        LayerInput chunk;
        if (input.own.defined()) {
            chunk.known.own = take_rows(input.own, block.destinations);
        } else if (reads_own_rows(layer)) {
            chunk = layer == 0 ? features_of(block.destinations)
                               : LayerInput{take_rows(input.dense, block.destinations)};
        }
        chunk.known.messages = input.messages;
        return chunk;
    }
    if (layer == 0) return features_for(block);
    auto rows = input.dense;
    if (data_.part != nullptr) {
        fetched_hidden_.resize(block.sources.size() * rows.size(1));
        reader_.client()->gather_dense(PartRequest::About::Hidden, block.sources,
                                       fetched_hidden_.data());
        rows = borrowed_matrix(fetched_hidden_.data(), std::ssize(block.sources), rows.size(1));
    } else if (block.is_compact) {
        rows = take_rows(rows, block.sources);
    }
    return {rows.to(data_.device().torch())};
}

void Evaluator::keep_aggregates(std::span<const NodeId> nodes) {
    kept_aggregates_.reset();
    if (nodes.empty()) return;
    const auto width = data_.features.width;
    kept_aggregates_ = pooled_matrix(std::ssize(nodes), width, network_.precision());
    Sweep sweep{{nodes.begin(), nodes.end()}};
    std::int64_t done = 0;
    chunks_.visit_blocks(sweep, feature_sources(), width, [&](const Shared<Block>& block) {
        const auto rows = ops::aggregate(block->edges, {}, features_for(*block).dense);
        kept_aggregates_.narrow(0, done, rows.size(0)).copy_(rows);
        done += rows.size(0);
    });
    *fetched_ = {};
}

void Evaluator::visit_kept_nodes(const RowVisitor& visit) {
    std::int64_t done = 0;
    const auto width = std::max(data_.features.width, network_.output_width(0));
    chunks_.visit_blocks_without_edges(
        plan_.kept_nodes, feature_sources(), width, [&](const Shared<Block>& block) {
            const auto aggregate = kept_aggregates_.narrow(0, done, block->edges.rows());
            done += aggregate.size(0);
            // A layer that reads no own rows only needs the input's shape.
            auto input = reads_own_rows(0) ? features_for(*block) : LayerInput{aggregate};
            input.known.aggregate = aggregate;
            visit(block->destinations, network_.infer_layer(0, block, input));
        });
}

LayerInput Evaluator::features_for(const Block& block) {
    if (!features_.is_read_in_place()) features_.fetch(block.sources, 0, *fetched_);
    return feature_input(features_, data_.device().place<FeatureRows>(fetched_), data_.device());
}

LayerInput Evaluator::features_of(std::span<const NodeId> nodes) {
    if (features_.is_read_in_place()) return {take_rows(feature_input(features_, {}).dense, nodes)};
    features_.fetch(nodes, 0, *fetched_);
    return feature_input(features_, fetched_);
}

bool Evaluator::reads_own_rows(std::int64_t layer) const {
    const auto map = network_.neighbor_map(layer);
    return network_.has_residuals() || !map || map->self;
}

Sources Evaluator::feature_sources() const {
    return features_.is_read_in_place() ? Sources::InPlace : Sources::Compact;
}

}  // namespace edgewise
