#pragma once

#include "core/data/partition/partitioning.h"

namespace edgewise {

/// Throws unless the path is free, an empty folder or a partition directory.
void check_partition_destination(const std::filesystem::path& folder);

/// Writes a partition directory in PyG's format, one part at a time. The directory is written
/// atomically.
void write_partitions(const Dataset& dataset, const Partitioning& partitioning,
                      const std::filesystem::path& folder, const Progress& progress = {});

/// The path of a cached partition directory inside the dataset's folder. It is made on first use.
std::filesystem::path cached_partitions(const std::filesystem::path& dataset_folder,
                                        const PartitionRequest& request,
                                        const Progress& progress = {});
/// The folder of the dataset that a directory from `cached_partitions` belongs to.
std::filesystem::path dataset_of_cached_partitions(const std::filesystem::path& folder);

}  // namespace edgewise
