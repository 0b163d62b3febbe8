#pragma once

#include "core/engine/kernels/matrix.h"
#include "core/learning/training/task.h"

namespace edgewise {

/// A node's or class's name as a CSV cell.
std::string name_cell(const std::string& name);

/// Writes CSV with a line for each row of `outputs`: the node, and then the task's columns.
/// `node_names` is empty when they are the numbers from zero. `sink` gets the text piece by piece.
void write_prediction_table(ConstMatrix outputs, const std::string& first_heading,
                            std::span<const std::string> node_names,
                            const PredictionColumns& columns,
                            const std::function<void(std::string_view)>& sink);

}  // namespace edgewise
