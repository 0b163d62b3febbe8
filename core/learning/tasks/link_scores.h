#pragma once

#include <array>

#include "core/learning/tasks/pair_scorer.h"
#include "core/learning/training/task.h"

namespace edgewise {

/// Scores a run's held-out links. It keeps what all evaluations share.
class LinkScores {
public:
    explicit LinkScores(const TrainingContext& run);

    /// Every rank must call it, and also the result's `report`, for which this object and the
    /// scorer's decoder must still exist.
    Evaluation evaluate(const PairScorer& scorer);

private:
    /// Whatever gives scores: the model, or the nodes' popularity.
    struct Ranker {
        std::function<Tensor(std::span<const NodePair>)> of_pairs;
        /// A row for each anchor, with a score for each of the query's candidates.
        std::function<Tensor(std::int32_t query, std::span<const NodeId> anchors)> of_candidates;
    };
    /// The validation links, or the test links.
    struct Part {
        std::vector<NodePair> links;
        std::vector<NodePair> negatives;
        /// For each negative, its rival's index in `links`, or `NegativePair::every_link`.
        std::vector<std::int32_t> rivals;
    };
    struct HeldOutQuery {
        LinkQuery link;
        std::size_t part = 0;

        auto operator<=>(const HeldOutQuery&) const = default;
    };
    using Ranks = std::array<std::vector<double>, 2>;
    using Scores = std::map<std::string, HeldOutScore>;

    void take_part(std::size_t index, Role role);
    void list_queries();
    Ranker by_popularity() const;
    Scores scores_of_pairs(const Ranker& ranker, std::optional<double>& valid_loss) const;
    Scores scores_of_ranks(const Ranker& ranker) const;
    Ranks ranks_among_negatives(const Ranker& ranker) const;
    Ranks ranks_among_candidates(const Ranker& ranker) const;
    ScoreReport report(const Ranker& ranker, Scores scores, std::optional<double> valid_loss);

    TrainingContext run_;
    const Dataset& dataset_;
    const MetricEntry& metric_;
    LinkRules rules_;
    std::array<Part, 2> parts_;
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
