#pragma once

#include "core/data/formats/array.h"
#include "core/data/tables/label_kind.h"

// Each of these sets a graph's labels from an array with a row for each node.
namespace edgewise {

void read_text_labels(const std::vector<std::string>& labels, const UnlabelledValues& named,
                      RawGraph& graph);

/// If the array holds regression targets, reads its `width` columns and returns true. `open`
/// reopens the array. `names` holds the targets' names, or is empty.
bool read_if_quantities(const std::function<Array()>& open, std::int64_t width,
                        std::vector<std::string> names, LabelChoices choices, RawGraph& graph);

/// Labels may be any integers. If all are valid indices into the graph's `class_names`, they are
/// read as such.
void read_coded_labels(Array& array, const UnlabelledValues& named, RawGraph& graph);

/// Class numbers from 0, or rows of `width` zeros and ones. NaN and -1 mean no label.
void read_class_numbers(Array& array, std::int64_t width, RawGraph& graph);

}  // namespace edgewise
