#include "core/learning/tasks/pair_scorer.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/full.h>
#include <ATen/ops/tensor.h>

#include "core/learning/training/node_rows.h"

namespace edgewise {
namespace {

constexpr std::int64_t values_at_once = 1 << 22;

}  // namespace

bool PairScorer::has_finite_embeddings() const {
    return std::isfinite(embeddings_.square().sum().cpu().item<float>());
}

Tensor PairScorer::rows_of(std::span<const NodeId> nodes) const {
    const auto list = moved_to(tensor_over(nodes, at::kCPU), embeddings_.device());
    return take_rows(embeddings_, {list.data_ptr<NodeId>(), nodes.size()});
}

Tensor PairScorer::outputs(std::span<const NodePair> pairs, const Tensor& features) const {
    constexpr std::size_t pairs_at_once = 4096;
    const at::NoGradGuard no_gradients;
    std::vector<Tensor> pieces;
    for (std::size_t first = 0; first < pairs.size(); first += pairs_at_once) {
        std::vector<NodeId> sources;
        std::vector<NodeId> targets;
        std::vector<std::int64_t> queries;
        for (const auto& pair :
             pairs.subspan(first, std::min(pairs_at_once, pairs.size() - first))) {
            sources.push_back(pair.source);
            targets.push_back(pair.target);
            queries.push_back(LinkRules::for_target(pair).query);
        }
        const auto own =
            features.defined()
                ? moved_to(features.narrow(0, std::int64_t(first), std::ssize(sources)),
                           embeddings_.device())
                : features;
        pieces.push_back(decoder_.output(
            decoder_.hidden(rows_of(sources), moved_to(at::tensor(queries), embeddings_.device()),
                            rows_of(targets), own)));
    }
    return pieces.empty() ? at::empty({0, 1}) : at::cat(pieces).cpu();
}

Tensor PairScorer::scores(std::int32_t query, std::span<const NodeId> anchors,
                          NodeRange candidates) const {
    const at::NoGradGuard no_gradients;
    const auto count = std::ssize(anchors);
    const auto rows = rows_of(anchors).unsqueeze(0);
    const auto queries = at::full({count}, query, embeddings_.options().dtype(at::kLong));
    const auto at_once =
        std::max<std::int64_t>(values_at_once / count / decoder_.values_per_score(), 1);
    std::vector<Tensor> pieces;
    for (const auto& answers :
         embeddings_.slice(0, candidates.begin, candidates.end).split(at_once))
        pieces.push_back(decoder_.all_scores(rows, queries, answers.unsqueeze(0))[0]);
    return (pieces.size() == 1 ? pieces[0] : at::cat(pieces, 1)).cpu();
}

std::int64_t PairScorer::anchors_at_once(std::int64_t candidates) {
    return std::clamp<std::int64_t>(values_at_once / std::max<std::int64_t>(candidates, 1), 8, 512);
}

}  // namespace edgewise
