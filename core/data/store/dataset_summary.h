#pragma once

#include "core/data/store/dataset_info.h"

// Text that describes a dataset to the user.
namespace edgewise {

/// The size columns in a list of datasets. For point clouds the cells include their units.
struct SizeCells {
    std::string nodes;
    std::string edges;
    std::string features;
};
SizeCells size_cells(const DatasetInfo& info);
/// The number of classes or, for regression, text such as "2 targets".
std::string classes_cell(const DatasetInfo& info);

/// False for a note of the import that only says how the files were read. Any other tells of data
/// that was left out or changed, or of a guess that may be wrong.
bool may_affect_results(const std::string& note);

/// Label and value pairs for display.
std::vector<std::pair<std::string, std::string>> summary_rows(const DatasetInfo& info);

}  // namespace edgewise
