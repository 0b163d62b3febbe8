#include "core/engine/pipeline/batch_maker.h"

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"

namespace edgewise {

BatchMaker::BatchMaker(BatchSchedule schedule, Pipeline pipeline, LabelSource labels,
                       BatchSharing sharing, std::shared_ptr<PairSampler> pairs)
    : schedule_(std::move(schedule)),
      pipeline_(std::move(pipeline)),
      labels_(std::move(labels)),
      sharing_(std::move(sharing)),
      pairs_(std::move(pairs)) {}

std::int64_t BatchMaker::exchanged_bytes() const {
    return labels_.exchanged_bytes ? labels_.exchanged_bytes() : 0;
}

void BatchMaker::take_targets(std::span<const NodeId> targets, MicroBatch& piece) {
    if (!pairs_) {
        piece.targets.assign(targets.begin(), targets.end());
        piece.times = schedule_.times_of(targets);
        return;
    }
    // Memory is reused unless something else, such as an autograd graph, still holds it.
    if (piece.pairs.use_count() != 1) piece.pairs = std::make_shared<PairRows>();
    pairs_->sample(targets, piece.targets, piece.times, *piece.pairs);
    if (pairs_->draws_negatives()) pairs_->mark_negatives(*piece.pairs, piece.labels);
}

void BatchMaker::make(std::int64_t step, Batch& batch) {
    Stopwatch clock;
    const auto all_targets = schedule_.batch(step);
    batch.global_size = schedule_.size_of(all_targets);
    batch.costs = {};
    if (pairs_) pairs_->begin_batch(all_targets, step, schedule_.times_of(all_targets));
    batch.rounds = divide_up(sharing_.pieces, sharing_.ranks);
    const auto bytes_before = exchanged_bytes();
    const auto own_targets =
        sharing_.own_targets ? sharing_.own_targets(all_targets) : std::vector<NodeId>();
    std::size_t made = 0;
    for (std::int64_t share = sharing_.rank; share < sharing_.pieces; share += sharing_.ranks) {
        const auto targets = sharing_.own_targets ? std::span<const NodeId>(own_targets)
                                                  : share_of(all_targets, share, sharing_.pieces);
        if (targets.empty()) continue;
        if (made == batch.pieces.size()) batch.pieces.emplace_back();
        auto& piece = batch.pieces[made];
        take_targets(targets, piece);
        batch.costs.sample_seconds += clock.lap();
        pipeline_.run(step, made++, batch);
        clock.lap();
        if (labels_.gather) labels_.gather(targets, piece.labels);
        piece.weights = schedule_.weights_of(targets);
        batch.costs.fetch_seconds += clock.lap();
    }
    batch.pieces.resize(made);
    batch.costs.exchanged_bytes = exchanged_bytes() - bytes_before;
}

}  // namespace edgewise
