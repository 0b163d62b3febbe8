#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {

/// Zhou and others' label spreading, which shows what the graph gives without the features.
ModelEntry label_propagation_model() {
    return {.name = "label-propagation",
            .title = "Label propagation",
            // It builds no blocks.
            .aggregation = [](const Config&) { return Aggregation::None; },
            .takes_edge_weights = always,
            .is_trained = false};
}

}  // namespace edgewise
