#pragma once

#include "core/data/partition/partitioning.h"
#include "core/data/store/dataset_info.h"
#include "core/experiment/catalogue/config.h"

// How a run is spread over ranks, parts and hosts.
namespace edgewise {

/// Gives `ranks` its default, and checks it against the parts, the hosts and the head.
void fit_distribution(const Settings& settings, Config& config, const DatasetInfo& dataset);

/// Each rank's host. Empty if the configuration names none.
std::vector<std::string> hosts_of_ranks(const Config& config);

/// Empty unless the run partitions its dataset first.
std::optional<PartitionRequest> partition_request_of(const Config& config);

/// The inverse of `partition_request_of`.
Settings settings_for(const PartitionRequest& request);

std::vector<Translatable> describe_distribution(const Config& config);

}  // namespace edgewise
