#pragma once

#include "core/data/partition/partitioning.h"

namespace edgewise {

/// Throws unless the path is free, an empty folder or a partition directory.
void check_partition_destination(const std::filesystem::path& folder);

/// Writes PyG's partition directory, a part at a time. It appears whole or not at all.
void write_partitions(const Dataset& dataset, const Partitioning& partitioning,
                      const std::filesystem::path& folder, const Progress& progress = {});

/// A directory inside the dataset's own folder, made on first use.
std::filesystem::path kept_partitions(const std::filesystem::path& dataset_folder,
                                      const PartitionRequest& request,
                                      const Progress& progress = {});
/// The way back from such a directory to the dataset's folder.
std::filesystem::path dataset_of_kept_partitions(const std::filesystem::path& folder);

}  // namespace edgewise
