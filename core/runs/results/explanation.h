#pragma once

#include "core/figures/drawing.h"
#include "core/runs/analysis/text_table.h"
#include "core/runs/results/outcomes.h"

namespace edgewise {

/// Why a model gives one target its answer. An effect is a Shapley value: in log odds for a class,
/// in the labels' unit for a quantity, and in the score for a link.
struct Explanation {
    struct Column {
        std::string name;
        /// The target's own value.
        std::string value = {};
        /// The effects of the target's own value, and of the values on the nodes and edges around
        /// it.
        double own = 0;
        double around = 0;
    };
    struct Neighbor {
        NodeId node = 0;
        std::int32_t hops = 0;
        /// Its own row, if the model predicts for it.
        std::optional<NodeId> row;
        double effect = 0;
    };

    NodeId row = 0;
    /// The class or quantity that is explained. Empty for a link.
    std::string output;
    /// In the effects' unit. Its lists are empty.
    Attribution totals;
    /// Whether only a sample of the neighbourhood was used, which changed the output.
    bool is_approximate = false;

    /// Both have the largest effects first.
    std::vector<Column> columns;
    std::vector<Neighbor> neighbors;
    /// The keys are nodes. A node's inside shows its label, and its ring its prediction.
    Drawing drawing;
    /// The answer, and then what spoke for it.
    std::string headline;
    std::string summary;
};

/// `output` is a class or a quantity. By default, it is the predicted class or, of several labels
/// or quantities, the one that is most wrong.
Explanation explain(const Outcomes& outcomes, NodeId row, std::optional<std::int32_t> output = {},
                    const Progress& progress = {});

/// Their last columns are effects.
TextTable column_table(const Explanation& explanation, std::size_t most_rows);
TextTable neighbor_table(const Outcomes& outcomes, const Explanation& explanation,
                         std::size_t most_rows);

nlohmann::json explanation_json(const Outcomes& outcomes, const Explanation& explanation);

}  // namespace edgewise
