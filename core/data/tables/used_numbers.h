#pragma once

#include <span>
#include <vector>

#include "core/base/parallel.h"
#include "core/graph/graph.h"

namespace edgewise {

/// Visits both ends of every edge, on all threads.
template <typename Visit>
void for_each_end(EdgeList& edges, Visit visit) {
    for (auto* ends : {&edges.sources, &edges.destinations}) {
        parallel_for(std::ssize(*ends), 1 << 16, [&](std::int64_t begin, std::int64_t end) {
            for (auto& number : std::span(*ends).subspan(begin, end - begin)) visit(number);
        });
    }
}

/// Replaces each endpoint by its rank among the node numbers in use, and returns those numbers in
/// ascending order. No endpoint may exceed `largest`.
std::vector<NodeId> replace_numbers_by_ranks(EdgeList& edges, NodeId largest);

}  // namespace edgewise
