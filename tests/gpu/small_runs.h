#pragma once

#include "core/experiment/catalogue/config.h"
#include "core/graph/generator.h"
#include "core/graph/shape_generator.h"

namespace edgewise::test {

/// The kind is "plain", "multi-label", "regression", "typed", "edges", "collection" or "shapes".
RawGraph small_graph_of(const std::string& kind = "plain", NodeId nodes = 300);

/// From text such as "model=gat heads=2".
Settings settings_from(const std::string& text,
                       Settings settings = {{"epochs", "2"}, {"hidden", "8"}});

}  // namespace edgewise::test
