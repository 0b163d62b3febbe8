#include "core/learning/tasks/link_scores.h"

#include <ATen/ops/tensor.h>

#include "core/base/parallel.h"
#include "core/data/store/link_targets.h"
#include "core/metrics/confusion.h"
#include "core/metrics/link_ranks.h"
#include "core/metrics/ranking.h"

namespace edgewise {
namespace {

constexpr std::array score_of_part{&HeldOutScore::valid, &HeldOutScore::test, &HeldOutScore::train};

}  // namespace

LinkScores::LinkScores(const Dataset& graph, const Config& config, const ProcessGroup& group,
                       Shared<KnownLinks> training_links)
    : config_(config),
      group_(group),
      training_links_(std::move(training_links)),
      dataset_(graph),
      metric_(metric_entry(config.metric)),
      rules_(link_rules(graph.info())) {
    const auto split = graph.split(0);
    take_part(0, nodes_in_role(split, Role::Valid), Role::Valid);
    take_part(1, nodes_in_role(split, Role::Test), Role::Test);
    // Training links have no negatives of their own, so they meet those that validation shares.
    take_part(2, scored_training_targets(split), Role::Valid);
    if (graph.info().pairs.has_given_negatives) return;

    // About a twentieth of a second.
    constexpr double unnoticed_work = 2e9;
    const double work = list_queries();
    ranks_links_ = metric_.is_of_ranks() || work <= unnoticed_work;
    if (ranks_links_) known_.emplace(dataset_.graph().node_count(), rules_, dataset_.pairs());
}

void LinkScores::take_part(std::size_t index, std::vector<NodeId> own_links, Role of_negatives) {
    auto& part = parts_.at(index);
    const auto& members = part.members = std::move(own_links);
    for (const auto at : members) part.links.push_back(dataset_.pairs()[at]);
    for (const auto& negative : dataset_.negatives()) {
        const bool is_shared = negative.rival == NegativePair::every_link;
        if (negative.role != bit_of(of_negatives) ||
            (!is_shared && !std::ranges::binary_search(members, negative.rival)))
            continue;
        part.negatives.push_back(negative.pair);
        part.rivals.push_back(is_shared
                                  ? negative.rival
                                  : std::int32_t(std::ranges::lower_bound(members, negative.rival) -
                                                 members.begin()));
    }
}

double LinkScores::list_queries(std::size_t stride) {
    queries_.clear();
    starts_.clear();
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        const auto& own = parts_.at(part);
        for (std::size_t at = 0; at < own.links.size(); at += stride) {
            queries_.push_back({LinkRules::for_target(own.links[at]), part, own.members[at]});
            if (rules_.asks_for_sources)
                queries_.push_back({rules_.for_source(own.links[at]), part, own.members[at]});
        }
    }
    std::ranges::sort(queries_);
    const auto width = double(config_.hidden);
    const double work_per_score = config_.decoder == "mlp" ? 8 * width * width : width;
    double work = 0;
    for (std::size_t at = 0; at < queries_.size(); ++at) {
        const auto& link = queries_[at].link;
        const bool is_first = at == 0 || link.query != queries_[at - 1].link.query ||
                              link.anchor != queries_[at - 1].link.anchor;
        if (is_first) starts_.push_back(at);
        work += rules_.candidates(link.query).size() * (is_first ? work_per_score : 4);
    }
    starts_.push_back(queries_.size());
    return work;
}

std::vector<RankedLink> LinkScores::rank_links(const PairScorer& scorer) {
    // A few seconds.
    constexpr double most_work = 2e11;
    if (!dataset_.info().pairs.has_given_negatives) {
        list_queries(1 + std::size_t(list_queries() / most_work));
        if (!known_) known_.emplace(dataset_.graph().node_count(), rules_, dataset_.pairs());
    }
    auto ranks = ranks_by(ranker_of(scorer));
    ranks[0].insert(ranks[0].end(), ranks[1].begin(), ranks[1].end());
    return ranks[0];
}

LinkScores::Ranker LinkScores::ranker_of(const PairScorer& scorer) const {
    return {[scorer](std::span<const NodePair> pairs) { return scorer.outputs(pairs); },
            [scorer, this](std::int32_t query, std::span<const NodeId> anchors) {
                return scorer.scores(query, anchors, rules_.candidates(query));
            }};
}

/// A candidate's score is its number of training links, and a pair's is the product of its nodes'.
LinkScores::Ranker LinkScores::by_popularity() const {
    const auto count = [this, &links = training_links_](std::int32_t query, NodeId node) {
        return float(links->answers(rules_.opposite(query), node).size());
    };
    return {[=, this](std::span<const NodePair> pairs) {
                std::vector<float> scores(pairs.size());
                std::ranges::transform(pairs, scores.begin(), [&](const NodePair& pair) {
                    return count(LinkRules::for_target(pair).query, pair.target) *
                           count(rules_.for_source(pair).query, pair.source);
                });
                return at::tensor(scores);
            },
            [=, this](std::int32_t query, std::span<const NodeId> anchors) {
                const auto range = rules_.candidates(query);
                std::vector<float> scores(range.size());
                for (NodeId node = range.begin; node < range.end; ++node)
                    scores[node - range.begin] = count(query, node);
                return at::tensor(scores).repeat({std::ssize(anchors), 1});
            }};
}

LinkScores::Scores LinkScores::scores_of_pairs(const Ranker& ranker,
                                               std::optional<double>& valid_loss) const {
    Scores scores;
    for (std::size_t at = 0; at < parts_.size(); ++at) {
        const auto& part = parts_.at(at);
        std::vector<float> logits;
        for (const auto* pairs : {&part.links, &part.negatives}) {
            const auto own = ranker.of_pairs(*pairs);
            std::ranges::copy(values_of(own), std::back_inserter(logits));
        }
        std::vector<std::int32_t> labels(logits.size());
        std::fill_n(labels.begin(), part.links.size(), 1);
        const Predictions predictions{logits, {1, true, labels}};
        const auto ranking = ranking_scores(predictions, 0);
        scores["roc_auc"].*score_of_part.at(at) = ranking.roc_auc;
        scores["average_precision"].*score_of_part.at(at) = ranking.average_precision;
        if (at == 0 && !logits.empty() && config_.link_loss == "bce")
            valid_loss = summed_loss(predictions) / double(logits.size());
    }
    return scores;
}

/// A link with negatives of its own has a rank among those that keep its source, and another among
/// the rest. Any other link is ranked among the negatives that its part shares.
LinkScores::Ranks LinkScores::ranks_among_negatives(const Ranker& ranker) const {
    Ranks ranks;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const auto& [members, links, negatives, rivals] = parts_.at(index);
        const auto of_links = ranker.of_pairs(links);
        const auto of_negatives = ranker.of_pairs(negatives);
        const auto scores = values_of(of_negatives);
        std::vector<float> shared;
        std::vector<std::array<std::vector<float>, 2>> own(links.size());
        for (std::size_t at = 0; at < negatives.size(); ++at) {
            const auto rival = rivals[at];
            auto& list = rival == NegativePair::every_link
                             ? shared
                             : own[rival].at(negatives[at].source == links[rival].source ? 0 : 1);
            list.push_back(scores[at]);
        }
        std::ranges::sort(shared);
        for (std::size_t at = 0; const float score : values_of(of_links)) {
            const auto pair = double(members[at]);
            for (const auto& list : own[at++]) {
                if (!list.empty()) ranks.at(index).push_back({pair, rank_among(score, list)});
            }
            if (!shared.empty())
                ranks.at(index).push_back({pair, rank_among_sorted(score, shared)});
        }
    }
    return ranks;
}

LinkScores::Ranks LinkScores::ranks_among_candidates(const Ranker& ranker) const {
    const auto& group = group_;
    const auto link_at = [&](std::int64_t row) { return queries_[starts_[row]].link; };
    const auto rows = std::ssize(starts_) - 1;
    const auto last = share_start(rows, group.rank() + 1, group.size());
    std::vector<double> all(queries_.size());
    for (auto first = share_start(rows, group.rank(), group.size()); first < last;) {
        const auto query = link_at(first).query;
        const auto range = rules_.candidates(query);
        const auto end = std::min(last, first + PairScorer::anchors_at_once(range.size()));
        std::vector<NodeId> anchors;
        for (auto row = first; row < end && link_at(row).query == query; ++row)
            anchors.push_back(link_at(row).anchor);
        const auto matrix = ranker.of_candidates(query, anchors);
        parallel_for(std::ssize(anchors), 1, [&](std::int64_t row, std::int64_t /*end*/) {
            const auto scores = values_of(matrix).subspan(row * range.size(), range.size());
            const auto asked = std::pair(starts_[first + row], starts_[first + row + 1]);
            for (auto at = asked.first; at < asked.second; ++at)
                all[at] = scores[queries_[at].link.answer - range.begin];
            // NaN is neither above nor equal to any score.
            for (const auto& known : known_->answers(query, anchors[row]))
                scores[known.node - range.begin] = NAN;
            if (!known_->has_loops() && range.contains(anchors[row]))
                scores[anchors[row] - range.begin] = NAN;
            for (auto at = asked.first; at < asked.second; ++at)
                all[at] = rank_among(float(all[at]), scores);
        });
        first += std::ssize(anchors);
    }
    group.sum(std::span(all));
    Ranks ranks;
    for (std::size_t at = 0; at < all.size(); ++at)
        ranks.at(queries_[at].part).push_back({double(queries_[at].pair), all[at]});
    return ranks;
}

LinkScores::Scores LinkScores::scores_of_ranks(const Ranker& ranker) const {
    std::array<std::vector<double>, 3> ranks;
    for (std::size_t part = 0; const auto& links : ranks_by(ranker))
        std::ranges::transform(links, std::back_inserter(ranks.at(part++)), &RankedLink::rank);
    Scores scores;
    const auto add = [&](const MetricEntry& metric) {
        if (metric.is_of_ranks())
            scores[metric.name] = {score_of_ranks(metric, ranks[0]),
                                   score_of_ranks(metric, ranks[1]),
                                   score_of_ranks(metric, ranks[2])};
    };
    std::ranges::for_each(metric_catalogue(), add);
    add(metric_);
    return scores;
}

Evaluation LinkScores::evaluate(const PairScorer& scorer) {
    if (!scorer.has_finite_embeddings()) return {false};
    const auto ranker = ranker_of(scorer);
    std::optional<double> valid_loss;
    auto scores = scores_of_pairs(ranker, valid_loss);
    if (metric_.is_of_ranks()) scores.merge(scores_of_ranks(ranker));
    return {true, scores.at(metric_.name), valid_loss, {}, [=, this] {
                return report(ranker, scores, valid_loss);
            }};
}

ScoreReport LinkScores::report(const Ranker& ranker, Scores scores,
                               std::optional<double> valid_loss) {
    if (ranks_links_ && !metric_.is_of_ranks()) scores.merge(scores_of_ranks(ranker));
    if (!baseline_) {
        std::optional<double> unused;
        baseline_ = (metric_.is_of_ranks() ? scores_of_ranks(by_popularity())
                                           : scores_of_pairs(by_popularity(), unused))
                        .at(metric_.name);
    }
    ScoreReport report;
    report.scores = std::move(scores);
    report.valid_loss = valid_loss;
    report.baseline = *baseline_;
    report.baseline_is_popularity = true;
    return report;
}

}  // namespace edgewise
