#pragma once

#include <array>

#include "core/learning/tasks/pair_scorer.h"
#include "core/learning/training/task.h"
#include "core/metrics/link_ranks.h"

namespace edgewise {

/// Scores a run's held-out links. It keeps what all evaluations share.
class LinkScores {
public:
    /// `graph` is the run's training graph. Only `evaluate` needs the training links.
    LinkScores(const Dataset& graph, const Config& config, const ProcessGroup& group,
               Shared<KnownLinks> training_links = {});

    /// Every rank must call it, and also the result's `report`, for which this object and the
    /// scorer's decoder must still exist.
    Evaluation evaluate(const PairScorer& scorer);

    /// The ranks of the held-out links, of which a link has one for each way in which it is asked
    /// for. If ranking all of them would take long, it takes an even sample of the links.
    std::vector<RankedLink> rank_links(const PairScorer& scorer);

private:
    /// Whatever gives scores: the model, or the nodes' popularity.
    struct Ranker {
        std::function<Tensor(std::span<const NodePair>)> of_pairs;
        /// A row for each anchor, with a score for each of the query's candidates.
        std::function<Tensor(std::int32_t query, std::span<const NodeId> anchors)> of_candidates;
    };
    /// The validation links, the test links, or a sample of the training links.
    struct Part {
        /// The links' indices among the dataset's pairs.
        std::vector<NodeId> members;
        std::vector<NodePair> links;
        std::vector<NodePair> negatives;
        /// For each negative, its rival's index in `links`, or `NegativePair::every_link`.
        std::vector<std::int32_t> rivals;
    };
    struct HeldOutQuery {
        LinkQuery link;
        std::size_t part = 0;
        NodeId pair = 0;

        auto operator<=>(const HeldOutQuery&) const = default;
    };
    using Ranks = std::array<std::vector<RankedLink>, 3>;
    using Scores = std::map<std::string, HeldOutScore>;

    void take_part(std::size_t index, std::vector<NodeId> own_links, Role of_negatives);
    /// Lists the queries of every `stride`th link, and returns how much arithmetic they need.
    double list_queries(std::size_t stride = 1);
    Ranker ranker_of(const PairScorer& scorer) const;
    Ranker by_popularity() const;
    Scores scores_of_pairs(const Ranker& ranker, std::optional<double>& valid_loss) const;
    Scores scores_of_ranks(const Ranker& ranker) const;
    Ranks ranks_by(const Ranker& ranker) const {
        return known_ ? ranks_among_candidates(ranker) : ranks_among_negatives(ranker);
    }
    Ranks ranks_among_negatives(const Ranker& ranker) const;
    Ranks ranks_among_candidates(const Ranker& ranker) const;
    ScoreReport report(const Ranker& ranker, Scores scores, std::optional<double> valid_loss);

    const Config& config_;
    const ProcessGroup& group_;
    Shared<KnownLinks> training_links_;
    const Dataset& dataset_;
    const MetricEntry& metric_;
    LinkRules rules_;
    std::array<Part, 3> parts_;
    /// Whether links are ranked: if the metric needs it, or else if it is quick.
    bool ranks_links_ = true;
    /// In ascending order, and only if links are ranked among all candidates.
    std::vector<HeldOutQuery> queries_;
    /// Where each run of `queries_` with the same query and anchor starts, and where the last ends.
    std::vector<std::size_t> starts_;
    std::optional<KnownLinks> known_;
    std::optional<HeldOutScore> baseline_;
};

}  // namespace edgewise
