#pragma once

#include "core/data/tables/label_values.h"
#include "core/data/formats/array.h"

// Each of these sets a graph's labels from an array with a row for each node.
namespace edgewise {

void read_text_labels(const std::vector<std::string>& labels, const UnlabelledValues& named,
                      RawGraph& graph);

/// Any whole numbers. Those that the graph's `class_names` cover are their places there.
void read_coded_labels(Array& array, const UnlabelledValues& named, RawGraph& graph);

/// Class numbers from 0, or rows of `width` zeros and ones. NaN and -1 mean no label.
void read_class_numbers(Array& array, std::int64_t width, RawGraph& graph);

}  // namespace edgewise
