#pragma once

#include "core/graph/block.h"
#include "core/graph/hidden_edges.h"
#include "core/graph/known_links.h"

namespace edgewise {

/// The pairs of nodes in one micro-batch.
struct PairRows {
    /// Picks rows from those of the micro-batch's nodes: the anchor of each pair, then the answer
    /// of each, and then the negatives, group by group.
    Block picks;
    /// The pairs' indices in the dataset.
    std::vector<NodeId> indices;
    /// One for each pair. See known_links.h.
    std::vector<std::int64_t> queries;
    /// The pairs of a batch form groups of this size, and a group shares this many negatives.
    std::int64_t negatives = 0;
    /// The first pair's place in its group.
    std::int64_t first_place = 0;
};

/// How links get their negatives.
struct NegativeSampling {
    std::int64_t count = 0;
    std::int64_t seed = 0;
    LinkRules rules = {};
    /// The training links, which do not count as negatives.
    Shared<KnownLinks> known = {};
    /// If links have times: when each node appears. A batch draws none that is later than its
    /// links.
    std::vector<Timestamp> first_times = {};
};

/// Turns a batch of pairs into the nodes whose rows a model must compute. What it draws depends on
/// the seed, the step and the whole batch, and not on how ranks share the batch. Each thread needs
/// its own sampler.
class PairSampler {
public:
    /// The pairs and their `copies` must outlive the sampler. `groups` are the graph's
    /// `relation_groups`.
    PairSampler(NodeId nodes, std::span<const NodePair> pairs, std::span<const EdgeCopies> copies,
                std::vector<TypeId> groups, NegativeSampling negatives = {});

    /// The edges of the current batch, for `BlockOptions::hidden`.
    const HiddenEdges& hidden() const { return hidden_; }
    bool draws_negatives() const { return negatives_.count > 0; }

    /// `batch` has indices of pairs, and must stay valid until the next call.
    /// If the pairs have `times`, no edge is hidden. Their nodes instead see only earlier edges:
    /// those before a labelled pair's own time, or before a batch's first link, since links share
    /// their negatives.
    void begin_batch(std::span<const NodeId> batch, std::int64_t step,
                     std::vector<Timestamp> times = {});
    /// For a contiguous `share` of the batch: fills in its distinct nodes, in ascending order, and
    /// its rows. With times, a node is listed once for each of its `times`.
    void sample(std::span<const NodeId> share, std::vector<NodeId>& nodes,
                std::vector<Timestamp>& times, PairRows& rows);
    /// For the latest `sample`: a byte for each pair and each of its group's negatives. It is 0 if
    /// the negative is a training link, or a node of the wrong type.
    void mark_negatives(const PairRows& rows, std::vector<std::byte>& counts);

private:
    LinkQuery query_at(std::int64_t place) const;
    NodeId negative_at(std::int64_t place) const;
    void pick_nodes(std::vector<NodeId>& nodes, Adjacency& picks);
    void pick_instances(std::span<const Timestamp> of_pairs, std::vector<NodeId>& nodes,
                        std::vector<Timestamp>& times, Adjacency& picks) const;

    std::span<const NodePair> pairs_;
    std::span<const EdgeCopies> copies_;
    NegativeSampling negatives_;
    HiddenEdges hidden_;
    std::span<const NodeId> batch_;
    /// The latest time that each pair of the batch may see, or empty.
    std::vector<Timestamp> times_;
    /// The time of the batch's last pair.
    Timestamp latest_time_ = end_of_time;
    std::int64_t step_ = 0;
    std::vector<NodeId> picked_;
    /// For each node of the latest sample, its row.
    std::vector<std::int32_t> row_of_;
    /// All zeros between calls.
    std::vector<std::uint8_t> is_answer_;
};

}  // namespace edgewise
