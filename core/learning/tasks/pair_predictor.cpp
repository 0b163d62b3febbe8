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
    return make_decoder(config.decoder,
                        {config.hidden, data.outputs, data.network.relations,
                         data.has_symmetric_pairs, data.pair_feature_width},
                        maker);
}

PairPredictor::PairPredictor(const ModelData& data, const Config& config, const ProcessGroup& group)
    : data_(data),
      config_(config),
      group_(group),
      encoder_(std::make_unique<NodePredictor>(for_encoder(data, config), config, group)),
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
    const auto features = features_of(piece.pairs->indices);
    return {parts[0], moved_to(at::tensor(piece.pairs->queries), device.torch()), parts[1],
            parts[2], features.defined() ? moved_to(features, device.torch()) : features};
}

Tensor PairPredictor::features_of(std::span<const NodeId> pairs) const {
    const auto width = data_.pair_feature_width;
    if (width == 0) return {};
    return take_rows(borrowed_matrix(data_.pair_features.data(), std::ssize(data_.pairs), width),
                     pairs);
}

Tensor PairPredictor::training_hidden(const MicroBatch& piece, Step& step) {
    const auto rows = pick_rows(piece, step);
    return decoder_->hidden(rows.anchors, rows.queries, rows.answers, rows.features);
}

Tensor PairPredictor::training_outputs(const MicroBatch& piece, Step& step) {
    const auto rows = pick_rows(piece, step);
    auto own =
        decoder_->output(decoder_->hidden(rows.anchors, rows.queries, rows.answers, rows.features));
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
    const auto rows = outputs_of_all_nodes(
        for_encoder(data_, config_), group_,
        [&](auto nodes, const auto& keep) { encoder_->evaluate(nodes, keep); });
    return {*decoder_, decoder_->embeddings(moved_to(rows, data_.device().torch()))};
}

Tensor PairPredictor::outputs_in_time(std::span<const NodeId> pairs, PairSampler& sampler) {
    const at::NoGradGuard no_gradients;
    auto times = data_.times_of(pairs);
    sampler.begin_batch(pairs, 0, times);
    std::vector<NodeId> nodes;
    PairRows rows;
    sampler.sample(pairs, nodes, times, rows);
    const auto& picks = rows.picks.edges.columns;
    std::vector<NodePair> of_rows(pairs.size());
    for (std::size_t at = 0; at < pairs.size(); ++at)
        of_rows[at] = {picks[at], picks[pairs.size() + at], data_.pairs[pairs[at]].relation};
    return PairScorer(*decoder_,
                      decoder_->embeddings(encoder_->in_batches().outputs_at(nodes, times).values))
        .outputs(of_rows, features_of(pairs));
}

void PairPredictor::evaluate(std::span<const NodeId> targets, const RowVisitor& visit) {
    if (data_.samples_in_time(config_)) {
        PairSampler sampler(data_.graph.node_count(), data_.pairs, {}, {});
        while (!targets.empty()) {
            const auto chunk =
                targets.first(std::min(encoder_->in_batches().targets_at_once(), targets.size()));
            targets = targets.subspan(chunk.size());
            visit(chunk, outputs_in_time(chunk, sampler));
        }
        return;
    }
    constexpr std::size_t pairs_at_once = 1U << 16U;
    const auto current = scorer();
    for (std::size_t first = 0; first < targets.size(); first += pairs_at_once) {
        const auto chunk = targets.subspan(first, std::min(pairs_at_once, targets.size() - first));
        std::vector<NodePair> pairs(chunk.size());
        std::ranges::transform(chunk, pairs.begin(), [&](NodeId at) { return data_.pairs[at]; });
        visit(chunk, current.outputs(pairs, features_of(chunk)));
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
