#include "core/job/inspection.h"

#include "core/base/json.h"

namespace edgewise {

// NOLINTBEGIN(misc-use-internal-linkage): the library looks in the type's own namespace
EDGEWISE_JSON_MEMBERS(ColumnEffect, owner, type, feature, effect)
EDGEWISE_JSON_MEMBERS(NodeEffect, node, hops, next, effect)
// NOLINTEND(misc-use-internal-linkage)
EDGEWISE_JSON_MEMBERS(Inspection, folder, embedded, explained, output)
EDGEWISE_JSON_MEMBERS(Attribution, value, without_columns, without_nodes, columns, nodes,
                      other_columns, other_nodes)

}  // namespace edgewise
