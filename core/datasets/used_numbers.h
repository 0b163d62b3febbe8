#pragma once

#include <vector>

#include "core/graph/graph.h"

namespace edgewise {

/// For edges whose ends are still the user's own numbers: puts each number's rank among those in
/// use in its place, and returns them in ascending order. None is above `largest`.
std::vector<NodeId> replace_numbers_by_ranks(EdgeList& edges, NodeId largest);

}  // namespace edgewise
