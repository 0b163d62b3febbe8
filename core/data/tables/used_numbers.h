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

/// For edges whose ends are still the user's own numbers: puts each number's rank among those in
/// use in its place, and returns them in ascending order. None is above `largest`.
std::vector<NodeId> replace_numbers_by_ranks(EdgeList& edges, NodeId largest);

}  // namespace edgewise
