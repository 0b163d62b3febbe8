#pragma once

#include "core/runs/export/python_module.h"
#include "core/runs/export/trained_model.h"

// What an exported model does with the edges.
namespace edgewise {

/// Adds the edges' values to the arguments of `forward`, and the statements that prepare them.
void add_edge_preparation(const TrainedModel& model, PythonModule& module);

/// The expression for the output of this graph layer.
std::string call_of_layer(const TrainedModel& model, std::int64_t layer);

/// The method `spread_labels`, for Correct and Smooth or label propagation.
std::string label_spreading_method(const TrainedModel& model, PythonModule& module);

}  // namespace edgewise
