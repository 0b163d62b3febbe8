#include "core/learning/training/evaluator.h"

#include <ATen/core/grad_mode.h>

#include <deque>

#include "core/base/parallel.h"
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

/// A block on a GPU has its lists of nodes on both devices.
BlockLists lists_on(at::Device device, const Block& block) {
    return device.is_cpu() ? BlockLists{block.destinations, block.sources} : block.on_gpu;
}

/// Passes rows on to a visitor on the host. A GPU goes on with later rows in the meantime.
class RowsToHost {
public:
    explicit RowsToHost(const RowVisitor& visit) : visit_(visit) {}

    void add(const Shared<Block>& block, const Tensor& rows) {
        if (rows.is_cpu()) {
            visit_(block->destinations, rows);
            return;
        }
        constexpr std::int64_t values_per_copy = 2 << 20;
        constexpr std::size_t most_copies = 8;
        const auto at_once = std::max<std::int64_t>(values_per_copy / rows.size(1), 1);
        for (std::int64_t first = 0; first < rows.size(0); first += at_once) {
            copies_.push_back({block, first, HostCopy(rows.slice(0, first, first + at_once))});
            finish(most_copies);
        }
    }

    void finish(std::size_t kept = 0) {
        for (; copies_.size() > kept; copies_.pop_front()) {
            const auto& [block, first, copy] = copies_.front();
            const auto rows = copy.wait();
            visit_(std::span(block->destinations).subspan(first, rows.size(0)), rows);
        }
    }

private:
    struct Copy {
        Shared<Block> block;
        std::int64_t first;
        HostCopy rows;
    };

    const RowVisitor& visit_;
    std::deque<Copy> copies_;
};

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
    if (features_.is_read_in_place())
        all_features_ = feature_input(features_, {}, data.device()).dense;
    options_ = {.reads_neighbors = block_options(config).aggregation != Aggregation::None,
                .kept_bytes = limits.kept_bytes.value_or(usual_kept_bytes(data))};
}

void Evaluator::visit_outputs(std::span<const NodeId> targets, const RowVisitor& visit) {
    const at::NoGradGuard no_gradients;
    std::uint8_t is_new =
        plan_.layers.empty() || !std::ranges::equal(targets, plan_.targets) ? 1 : 0;
    group_.maximum(std::span(&is_new, 1));
    if (is_new != 0) plan(targets, true);
    run_layers(false, visit);
}

AllOutputs Evaluator::all_outputs() {
    const at::NoGradGuard no_gradients;
    plan(node_range(data_.graph.node_count()), false);
    AllOutputs all;
    const auto keep_in = [&](Tensor& whole) {
        return [&](auto nodes, const Tensor& values) {
            if (!whole.defined())
                whole = rows_for_all_nodes(data_.graph.node_count(), values.size(1));
            put_rows(whole, nodes, values);
        };
    };
    const bool wants_embeddings = data_.wants_embeddings;
    const auto hidden =
        run_layers(wants_embeddings && !network_.has_post_layers(), keep_in(all.values),
                   wants_embeddings ? keep_in(all.embeddings) : RowVisitor())
            .dense;
    if (!wants_embeddings) all.embeddings = all.values;
    if (wants_embeddings && !network_.has_post_layers())
        all.embeddings = hidden.defined() ? hidden.to(at::kFloat).cpu() : all.values;
    return all;
}

/// If the outputs are needed only once, nothing is worth keeping.
void Evaluator::plan(std::span<const NodeId> targets, bool is_repeated) {
    plan_ = {};
    auto options = options_;
    const bool has_gpu = data_.device().gpu() != nullptr;
    if (has_gpu && data_.part == nullptr) use_room_on_gpu(options, is_repeated);
    options.reads_in_place = !compacts_ && home_ == data_.device().torch();
    options.reads_features_in_place = feature_sources() == Sources::InPlace;
    if (!is_repeated) options.kept_bytes = 0;
    auto plan = plan_evaluation(data_, network_, targets, options, group_);
    keep_aggregates(plan.kept.nodes);
    plan_ = std::move(plan);
}

/// The whole inputs come first. What is kept between evaluations takes at most five eighths of the
/// memory that neither they nor training use.
void Evaluator::use_room_on_gpu(EvaluationOptions& options, bool is_repeated) {
    const auto& device = data_.device();
    const std::int64_t nodes = data_.graph.node_count();
    // A layer's rows and their projections, for its input and for its output.
    const auto matrices =
        (network_.depth() > 1 ? 4 : 1) + (network_.jumps_knowledge() ? network_.depth() : 0);
    const auto whole_bytes = matrices * 4 * nodes * network_.output_width(0);
    const auto idle_bytes = device.gpu()->free_bytes();
    std::array negated{-double(device.has_room_for(whole_bytes * 3 / 2)), -double(idle_bytes)};
    group_.maximum(std::span<double>(negated));
    home_ = negated[0] != 0 ? device.torch() : at::Device(at::kCPU);
    const auto spare_bytes =
        std::max<std::int64_t>(std::int64_t(-negated[1]) - (home_.is_cpu() ? 0 : whole_bytes), 0);
    chunks_.keep_blocks_within(is_repeated ? spare_bytes / 4 : 0);
    if (data_.disk != nullptr || data_.features.is_sparse()) return;
    options.kept_bytes = spare_bytes / 8;
    if (all_features_.defined()) return;
    if (is_present(data_.features_on_gpu) && !features_.options().normalize) {
        all_features_ = borrowed_matrix(data_.features_on_gpu, device.torch());
    } else if (4 * nodes * data_.features.width <= spare_bytes / 4) {
        copy_features_to_gpu();
    }
}

void Evaluator::copy_features_to_gpu() {
    const auto& device = data_.device();
    const auto width = data_.features.width;
    const auto all = node_rows(data_.graph.node_count(), width, Precision::Float32, device.torch());
    Sweep every_node{node_range(data_.graph.node_count())};
    chunks_.visit_blocks_without_edges(every_node, Sources::InPlace, width, [&](const auto& block) {
        put_rows(all, block->on_gpu.destinations, own_features(*block).dense);
    });
    *fetched_ = {};
    all_features_ = all;
}

Tensor Evaluator::whole_rows(std::int64_t rows, std::int64_t columns, bool is_gathered) const {
    const bool is_summed = !home_.is_cpu() && group_.size() > 1;
    const bool has_any_type =
        data_.part == nullptr && home_ == data_.device().torch() && !is_summed;
    const auto all = (is_gathered ? aligned_rows : rows_for_all_nodes)(
        rows, columns, has_any_type ? network_.precision() : Precision::Float32, home_);
    return is_summed ? all.zero_() : all;
}

Evaluator::WholeInput Evaluator::run_layers(bool keeps_dense, const RowVisitor& visit,
                                            const RowVisitor& visit_embeddings) {
    const auto last = network_.depth() - 1;
    const bool jumps = network_.jumps_knowledge();
    auto input = project_features();
    std::vector<Tensor> earlier;
    for (std::int64_t layer = 0; layer < last; ++layer) {
        input = compute_next_input(layer, input, jumps || (keeps_dense && layer + 1 == last));
        if (jumps) earlier.push_back(input.dense);
    }
    RowsToHost outputs(visit);
    RowsToHost embeddings(visit_embeddings);
    visit_layer(last, input, [&](const auto& block, const Tensor& rows) {
        if (!network_.has_post_layers()) {
            outputs.add(block, rows);
            return;
        }
        std::vector<Tensor> layers(earlier.size());
        std::ranges::transform(earlier, layers.begin(), [&](const Tensor& whole) {
            return moved_to(take_rows(whole, rows_of_destinations(*block)), rows.device());
        });
        layers.push_back(rows);
        const auto result = network_.infer_post_layers(layers);
        outputs.add(block, result.values);
        if (visit_embeddings) embeddings.add(block, result.embeddings);
    });
    outputs.finish();
    embeddings.finish();
    return input;
}

std::span<const NodeId> Evaluator::rows_of_destinations(const Block& block) {
    const auto nodes = lists_on(home_, block).destinations;
    if (data_.part == nullptr) return nodes;
    rows_in_part_.clear();
    for (const NodeId node : nodes) rows_in_part_.push_back(data_.part->row_of(node));
    return rows_in_part_;
}

Evaluator::WholeInput Evaluator::project_features() {
    const auto map = network_.neighbor_map(0);
    if (!map || !plan_.layers[0].projects_first) return {};
    const auto weight = map->neighbor.value_or(Tensor());
    WholeInput input;
    input.messages = whole_rows(data_.graph.node_count(), weight.size(1), true);
    const auto stored_width = data_.features.is_sparse() ? 0 : data_.features.width;
    chunks_.visit_blocks_without_edges(
        plan_.projected, Sources::InPlace, std::max(stored_width, weight.size(1)),
        [&](const Shared<Block>& block) {
            put_rows(input.messages, block->lists().destinations,
                     network_.project(0, block->destinations, own_features(*block), weight));
        });
    exchange(input);
    return input;
}

Evaluator::WholeInput Evaluator::compute_next_input(std::int64_t layer, const WholeInput& input,
                                                    bool keeps_dense) {
    const auto* part = data_.part;
    const auto rows = part != nullptr ? std::ssize(part->part().nodes) : data_.graph.node_count();
    const auto map = plan_.layers[layer + 1].projects_first
                         ? network_.neighbor_map(layer + 1).value_or(ops::LinearWeights())
                         : ops::LinearWeights();
    WholeInput next;
    if (map.neighbor) next.messages = whole_rows(rows, map.neighbor->size(1), true);
    if (!map.neighbor || keeps_dense || network_.has_residuals()) {
        next.dense = whole_rows(rows, network_.output_width(layer), false);
    } else if (map.self) {
        next.own = whole_rows(rows, map.self->size(1), false);
    }
    visit_layer(layer, input, [&](const Shared<Block>& block, const Tensor& values) {
        const auto nodes = rows_of_destinations(*block);
        if (next.dense.defined()) put_rows(next.dense, nodes, values.to(home_));
        for (const auto& [all, weight] :
             {std::tie(next.messages, map.neighbor), std::tie(next.own, map.self)}) {
            if (all.defined() && weight)
                put_rows(all, nodes, network_.project(layer + 1, {}, {values}, *weight));
        }
    });
    if (part == nullptr) exchange(next);
    return next;
}

/// On GPUs, each rank has zeros for the others' rows.
void Evaluator::exchange(const WholeInput& input) const {
    for (const auto& rows : {input.dense, input.messages, input.own}) {
        if (!rows.defined() || group_.size() == 1) continue;
        if (rows.is_cpu()) {
            group_.exchange_rows(rows.data_ptr(), rows.size(0),
                                 rows.stride(0) * rows.element_size());
        } else {
            data_.device().gpu()->sum_over_ranks(
                {rows.data_ptr<float>(), std::size_t(rows.size(0) * rows.stride(0))});
        }
    }
}

void Evaluator::visit_layer(std::int64_t layer, const WholeInput& input,
                            const BlockVisitor& visit) {
    auto& plan = plan_.layers[layer];
    const bool gathers = !plan.projects_first && (layer == 0 ? feature_sources() == Sources::Compact
                                                             : home_ != data_.device().torch());
    const auto work = [&] {
        chunks_.visit_blocks(
            plan.sweep, compacts_ || gathers ? Sources::Compact : Sources::InPlace,
            network_.output_width(layer), [&](const Shared<Block>& block) {
                visit(block, network_.infer_layer(layer, block, chunk_input(layer, input, *block)));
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
    const auto lists = lists_on(home_, block);
    if (input.messages.defined()) {
        LayerInput chunk;
        if (input.own.defined()) {
            chunk.known.own = take_rows(input.own, lists.destinations);
        } else if (reads_own_rows(layer)) {
            chunk = layer == 0 ? own_features(block)
                               : LayerInput{take_rows(input.dense, lists.destinations)};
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
        rows = take_rows(rows, lists.sources);
    }
    return {moved_to(rows, data_.device().torch())};
}

void Evaluator::keep_aggregates(const std::vector<NodeId>& nodes) {
    kept_aggregates_.reset();
    if (nodes.empty()) return;
    const auto width = data_.features.width;
    kept_aggregates_ = node_rows(std::ssize(nodes), width, network_.precision(), home_);
    Sweep sweep{nodes};
    std::int64_t done = 0;
    chunks_.visit_blocks(sweep, feature_sources(), width, [&](const Shared<Block>& block) {
        const auto rows = ops::aggregate(block->edges, {}, features_for(*block).dense);
        kept_aggregates_.narrow(0, done, rows.size(0)).copy_(rows);
        done += rows.size(0);
    });
    *fetched_ = {};
}

void Evaluator::visit_kept_nodes(const BlockVisitor& visit) {
    std::int64_t done = 0;
    const auto width = std::max(data_.features.width, network_.output_width(0));
    chunks_.visit_blocks_without_edges(
        plan_.kept, feature_sources(), width, [&](const Shared<Block>& block) {
            const auto aggregate = kept_aggregates_.narrow(0, done, block->edges.rows());
            done += aggregate.size(0);
            // A layer that reads no own rows only needs the input's shape.
            auto input = reads_own_rows(0) ? features_for(*block) : LayerInput{aggregate};
            input.known.aggregate = aggregate;
            visit(block, network_.infer_layer(0, block, input));
        });
}

LayerInput Evaluator::features_for(const Block& block) {
    if (!block.is_compact) return {all_features_};
    return fetch_features(block.sources, block.lists().sources);
}

LayerInput Evaluator::own_features(const Block& block) {
    return fetch_features(block.destinations, block.lists().destinations);
}

LayerInput Evaluator::fetch_features(std::span<const NodeId> nodes,
                                     std::span<const NodeId> on_device) {
    if (all_features_.defined()) return {take_rows(all_features_, on_device)};
    features_.fetch(nodes, 0, *fetched_);
    return feature_input(features_, data_.device().place<FeatureRows>(fetched_), data_.device());
}

bool Evaluator::reads_own_rows(std::int64_t layer) const {
    const auto map = network_.neighbor_map(layer);
    return network_.has_residuals() || !map || map->self;
}

Sources Evaluator::feature_sources() const {
    const bool reads_any_row = all_features_.defined() && !network_.maps_features();
    return reads_any_row ? Sources::InPlace : Sources::Compact;
}

Tensor outputs_of_all_nodes(
    const ModelData& data, const ProcessGroup& group,
    const std::function<void(std::span<const NodeId>, const RowVisitor&)>& evaluate) {
    const auto all = node_range(data.graph.node_count());
    auto rows = rows_for_all_nodes(std::ssize(all), data.outputs);
    if (group.size() > 1) rows.zero_();
    evaluate(data.part != nullptr ? data.part->part().nodes
                                  : share_of(std::span(all), group.rank(), group.size()),
             [&](auto nodes, const Tensor& values) { put_rows(rows, nodes, values); });
    group.sum(values_of(rows));
    return rows;
}

}  // namespace edgewise
