#pragma once

#include "core/graph/node_pairs.h"

// Link prediction asks queries: given one node, the anchor, and a relation, which nodes are at the
// other end? Query 2r asks for the targets of relation r, and query 2r + 1 for its sources.
namespace edgewise {

struct NodeRange {
    NodeId begin = 0;
    NodeId end = 0;

    NodeId size() const { return end - begin; }
    bool contains(NodeId node) const { return node >= begin && node < end; }
};

struct LinkQuery {
    std::int32_t query = 0;
    NodeId anchor = 0;
    NodeId answer = 0;

    auto operator<=>(const LinkQuery&) const = default;
};

/// Which nodes each relation can join, and how it is asked about.
struct LinkRules {
    struct Relation {
        NodeRange sources;
        NodeRange targets;
        /// Whether (u, v) and (v, u) are the same link. Both ends then ask the same query.
        bool is_symmetric = false;
    };

    std::vector<Relation> relations;
    /// False for recommendation, which only asks for a source's targets.
    bool asks_for_sources = true;

    NodeRange candidates(std::int32_t query) const {
        return query % 2 == 0 ? relations[query / 2].targets : relations[query / 2].sources;
    }
    static LinkQuery for_target(const NodePair& pair) {
        return {2 * pair.relation, pair.source, pair.target};
    }
    LinkQuery for_source(const NodePair& pair) const {
        return {2 * pair.relation + (relations[pair.relation].is_symmetric ? 0 : 1), pair.target,
                pair.source};
    }
    /// The query whose anchors are this one's answers.
    std::int32_t opposite(std::int32_t query) const {
        return query % 2 == 1 ? query - 1 : for_source({0, 0, query / 2}).query;
    }
};

/// An index of links by either end.
class KnownLinks {
public:
    /// It holds the pairs for whose index `is_known` is true, or all of them.
    KnownLinks(NodeId nodes, const LinkRules& rules, std::span<const NodePair> pairs,
               const std::function<bool(std::int64_t)>& is_known = {});

    struct Answer {
        std::int32_t query;
        NodeId node;

        auto operator<=>(const Answer&) const = default;
    };
    /// In ascending order.
    std::span<const Answer> answers(std::int32_t query, NodeId anchor) const;
    bool contains(const NodePair& pair) const;
    /// Whether some node is linked to itself. If none is, an anchor is not its own candidate.
    bool has_loops() const { return has_loops_; }

private:
    std::vector<std::int64_t> offsets_;
    std::vector<Answer> answers_;
    bool has_loops_ = false;
};

}  // namespace edgewise
