#pragma once

#include "core/data/store/dataset_info.h"

// A dataset, in words for people.
namespace edgewise {

/// What a list of datasets shows under these three headings. Point clouds give their own units.
struct SizeCells {
    std::string nodes;
    std::string edges;
    std::string features;
};
SizeCells size_cells(const DatasetInfo& info);
/// The number of classes, or else such as "2 targets".
std::string classes_cell(const DatasetInfo& info);

/// Labels and values for people to read.
std::vector<std::pair<std::string, std::string>> summary_rows(const DatasetInfo& info);

}  // namespace edgewise
