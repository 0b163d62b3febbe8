#pragma once

#include "core/data/formats/array.h"
#include "core/data/tables/label_kind.h"

// Each of these sets a graph's labels from an array with a row for each node.
namespace edgewise {

void read_text_labels(const std::vector<std::string>& labels, const UnlabelledValues& named,
                      RawGraph& graph);

/// Reads `width` targets if that is what the numbers are, and otherwise returns false. `open` gives
/// the array afresh. `names` are the targets', or empty.
bool read_if_quantities(const std::function<Array()>& open, std::int64_t width,
                        std::vector<std::string> names, LabelChoices choices, RawGraph& graph);

/// Any whole numbers. Those that the graph's `class_names` cover are their places there.
void read_coded_labels(Array& array, const UnlabelledValues& named, RawGraph& graph);

/// Class numbers from 0, or rows of `width` zeros and ones. NaN and -1 mean no label.
void read_class_numbers(Array& array, std::int64_t width, RawGraph& graph);

}  // namespace edgewise
