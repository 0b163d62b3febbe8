#pragma once

#include "core/data/library/dataset_store.h"

namespace edgewise {

/// Adds a copy of a graph in which each cluster's nodes have neighbouring numbers, so that the rows
/// that a sweep gathers are more often in cache. Nodes keep their names. `method` is a partitioner
/// or "auto". With no `name`, it is the dataset's with "-local".
DatasetInfo renumber_dataset(const DatasetStore& store, const std::string& dataset,
                             const std::string& method, const std::string& name,
                             const Progress& progress = {});

}  // namespace edgewise
