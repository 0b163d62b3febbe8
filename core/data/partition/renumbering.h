#pragma once

#include "core/data/library/dataset_store.h"

namespace edgewise {

/// Adds a copy of a dataset in which each cluster's nodes have consecutive IDs, so that aggregation
/// finds more of its rows in cache. Nodes keep their names. `method` is a partitioner or "auto".
/// `name` defaults to the dataset's name plus "-local".
DatasetInfo renumber_dataset(const DatasetStore& store, const std::string& dataset,
                             const std::string& method, const std::string& name,
                             const Progress& progress = {});

}  // namespace edgewise
