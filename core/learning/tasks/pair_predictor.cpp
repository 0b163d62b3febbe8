#include "core/learning/tasks/pair_predictor.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/tensor.h>

#include "core/base/parallel.h"
#include "core/engine/ops/activate.h"
#include "core/engine/ops/aggregate.h"
#include "core/learning/tasks/predictors.h"
#include "core/learning/training/node_rows.h"

namespace edgewise {
namespace {

ModelData for_encoder(ModelData data, const Config& config) {
    data.outputs = config.hidden;
    data.network.sum_over_shards = {};
    return data;
}

}  // namespace

std::unique_ptr<Decoder> make_decoder(const ModelData& data, const Config& config,
                                      std::vector<NamedTensor>& parameters) {
    ParameterMaker maker("decoder.", RandomKey(config.seed, Purpose::Initialisation), parameters,
                         data.device().floats());
    return make_decoder(
        config.decoder,
        {config.hidden, data.outputs, data.network.relations, data.has_symmetric_pairs}, maker);
}

PairPredictor::PairPredictor(const ModelData& data, const Config& config, const ProcessGroup& group)
    : data_(data),
      config_(config),
      group_(group),
      encoder_(make_node_predictor(for_encoder(data, config), config, group)),
      parameters_(encoder_->parameters()),
      decoder_(make_decoder(data, config, parameters_)) {}

std::vector<NamedTensor> PairPredictor::state() const {
    auto tensors = parameters_;
    const auto own = encoder_->state();
    tensors.insert(tensors.end(), own.begin() + std::ssize(encoder_->parameters()), own.end());
    return tensors;
}

PairPredictor::Picked PairPredictor::pick_rows(const MicroBatch& piece, Step& step) {
    const auto& device = data_.device();
    const Activation dropout{
        .dropout = float(config_.embedding_dropout),
        .key = RandomKey(config_.seed, Purpose::Dropout).with(step.number).with(config_.layers),
        .nodes = piece.blocks->back().lists().destinations};
    auto rows = encoder_->training_outputs(piece, step);
    if (!dropout.is_identity()) rows = ops::activate(rows, {}, dropout);
    const auto picks = device.place(part_of(piece.pairs, piece.pairs->picks));
    const auto count = std::ssize(piece.pairs->queries);
    const auto parts =
        ops::aggregate(picks->edges, part_of(picks, picks->reversed), decoder_->embeddings(rows))
            .split_with_sizes({count, count, picks->edges.rows() - 2 * count});
    return {parts[0], moved_to(at::tensor(piece.pairs->queries), device.torch()), parts[1],
            parts[2]};
}

Tensor PairPredictor::training_hidden(const MicroBatch& piece, Step& step) {
    const auto rows = pick_rows(piece, step);
    return decoder_->hidden(rows.anchors, rows.queries, rows.answers);
}

Tensor PairPredictor::training_outputs(const MicroBatch& piece, Step& step) {
    const auto rows = pick_rows(piece, step);
    auto own = decoder_->output(decoder_->hidden(rows.anchors, rows.queries, rows.answers));
    const auto size = piece.pairs->negatives;
    if (size == 0) return own;
    // A micro-batch may start or end within a group, whose other places are then padded.
    const auto before = piece.pairs->first_place;
    const auto after = rows.negatives.size(0) - before - own.size(0);
    const bool is_whole = before + after == 0;
    const auto anchors =
        is_whole ? rows.anchors : at::constant_pad_nd(rows.anchors, {0, 0, before, after});
    const auto others = decoder_->all_scores(anchors.unflatten(0, {-1, size}),
                                             at::constant_pad_nd(rows.queries, {before, after}),
                                             rows.negatives.unflatten(0, {-1, size}));
    return at::cat({own, others.flatten(0, 1).narrow(0, before, own.size(0))}, 1);
}

PairScorer PairPredictor::scorer() {
    const at::NoGradGuard no_gradients;
    const auto all = node_range(data_.graph.node_count());
    const auto rows = pooled_matrix(std::ssize(all), config_.hidden);
    if (group_.size() > 1) rows.zero_();
    encoder_->evaluate(data_.part != nullptr
                           ? data_.part->part().nodes
                           : share_of(std::span(all), group_.rank(), group_.size()),
                       [&](auto nodes, const Tensor& values) { put_rows(rows, nodes, values); });
    group_.sum(values_of(rows));
    return {*decoder_, decoder_->embeddings(moved_to(rows, data_.device().torch()))};
}

void PairPredictor::evaluate(std::span<const NodeId> targets, const RowVisitor& visit) {
    constexpr std::size_t pairs_at_once = 1U << 16U;
    const auto current = scorer();
    for (std::size_t first = 0; first < targets.size(); first += pairs_at_once) {
        const auto chunk = targets.subspan(first, std::min(pairs_at_once, targets.size() - first));
        std::vector<NodePair> pairs(chunk.size());
        std::ranges::transform(chunk, pairs.begin(), [&](NodeId at) { return data_.pairs[at]; });
        visit(chunk, current.outputs(pairs));
    }
}

AllOutputs PairPredictor::all_outputs() {
    const at::NoGradGuard no_gradients;
    const auto rows = decoder_->embeddings(encoder_->all_outputs().values);
    return {rows, rows};
}

std::unique_ptr<Predictor> make_pair_predictor(const ModelData& data, const Config& config,
                                               const ProcessGroup& group) {
    return std::make_unique<PairPredictor>(data, config, group);
}

}  // namespace edgewise
