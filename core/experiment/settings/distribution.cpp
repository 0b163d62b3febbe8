#include "core/experiment/settings/distribution.h"

#include "core/base/parallel.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"

namespace edgewise {
namespace {

struct HostSlots {
    std::string name;
    /// Empty if the host takes an even share of the ranks.
    std::optional<std::int64_t> ranks;
};

/// The name is passed to ssh, which must not mistake it for an option.
bool is_host_name(std::string_view name) {
    return !name.empty() && name[0] != '-' && std::ranges::all_of(name, [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view(".-_@").find(char(letter)) != std::string_view::npos;
    });
}

std::vector<HostSlots> listed_hosts(const std::string& text) {
    std::vector<HostSlots> hosts;
    if (text.empty()) return hosts;
    for (const auto entry : split(text, ',')) {
        const auto parts = split(trimmed(entry), ':');
        const auto ranks = parts.size() == 2 ? parse_integer(parts[1]) : std::nullopt;
        if (!is_host_name(parts[0]) || (parts.size() > 1 && (ranks < 1 || ranks > 1024))) {
            throw SettingError("hosts", tr("'%1' is not a host.", entry),
                               tr("Write names or IPv4 addresses, as a,b or a:2,b:4."));
        }
        if (std::ranges::count(hosts, parts[0], &HostSlots::name) > 0)
            throw SettingError("hosts", tr("The host %1 is named twice.", parts[0]),
                               tr("For two ranks there, write %1:2.", parts[0]));
        hosts.push_back({std::string(parts[0]), ranks});
    }
    return hosts;
}

/// A host without a count is taken to have one rank, so this may be only a lower bound.
std::int64_t ranks_on(const std::vector<HostSlots>& hosts) {
    std::int64_t sum = 0;
    for (const auto& host : hosts) sum += host.ranks.value_or(1);
    return sum;
}

bool has_counts(const std::vector<HostSlots>& hosts) {
    return std::ranges::any_of(hosts, [](const auto& host) { return host.ranks.has_value(); });
}

void check_parts(const Config& config, const DatasetInfo& dataset) {
    if (dataset.parts > 0 && config.ranks != dataset.parts) {
        throw SettingError(
            "ranks",
            tr("%1 has %2 parts, so it needs %2 ranks, not %3.", dataset.name, dataset.parts,
               config.ranks),
            tr("Leave --ranks unset. 'edgewise data import' puts the parts together again."));
    }
    if (dataset.parts > 0 && config.reads_spectral()) {
        throw SettingError(
            "node_input",
            tr("Spectral coordinates come from the whole graph, and %1 holds parts.", dataset.name),
            tr("Train on the whole dataset with --partitioner, or use --node-input embedding."));
    }
    if (config.partitioner == "none") return;
    if (dataset.parts > 0)
        throw SettingError("partitioner", tr("%1 is partitioned already.", dataset.name));
    if (dataset.is_point_cloud())
        throw SettingError("partitioner", tr("Point clouds have no graph to partition."));
    if (dataset.is_collection()) {
        throw SettingError(
            "partitioner",
            tr("'%1' holds many small graphs, which need no partitioning.", dataset.name));
    }
    if (config.ranks > dataset.nodes)
        throw SettingError("ranks",
                           tr("%1 nodes cannot make %2 parts.", dataset.nodes, config.ranks));
}

void check_head(const Config& config, const DatasetInfo& dataset) {
    if (config.head != "data" && dataset.outputs() < config.ranks) {
        throw SettingError("head",
                           tr("%1 cannot be shared by %2 ranks.",
                              task_entry(config).describe_labels(dataset), config.ranks),
                           tr("Use --head data."));
    }
    if (config.shards_output_layer() && hidden_layers(config) == 0 && config.reads_features() &&
        dataset.sparse_features && dataset.node_types.size() == 1 && !reads_relations(config)) {
        throw SettingError("head",
                           tr("--head model sends the output layer's input to every rank, and "
                              "cannot send sparse features."),
                           tr("Use two layers or more, or --head mixed."));
    }
}

}  // namespace

void fit_distribution(const Settings& settings, Config& config, const DatasetInfo& dataset) {
    const auto hosts = listed_hosts(config.hosts);
    if (!settings.contains("ranks"))
        config.ranks =
            dataset.parts > 0 ? dataset.parts : std::max<std::int64_t>(ranks_on(hosts), 1);
    check_parts(config, dataset);
    if (has_counts(hosts) ? config.ranks != ranks_on(hosts) : config.ranks < ranks_on(hosts)) {
        throw SettingError("hosts", tr("--hosts has places for %1 ranks, but the run has %2.",
                                       ranks_on(hosts), config.ranks));
    }
    check_head(config, dataset);
}

std::vector<std::string> hosts_of_ranks(const Config& config) {
    const auto hosts = listed_hosts(config.hosts);
    std::vector<std::string> names;
    for (std::int64_t at = 0; at < std::ssize(hosts); ++at) {
        const auto end = has_counts(hosts) ? std::ssize(names) + hosts[at].ranks.value_or(1)
                                           : share_start(config.ranks, at + 1, std::ssize(hosts));
        names.resize(end, hosts[at].name);
    }
    return names;
}

std::optional<PartitionRequest> partition_request_of(const Config& config) {
    if (config.partitioner == "none" || config.ranks == 1) return std::nullopt;
    return PartitionRequest{
        .parts = config.ranks,
        .method = config.partitioner,
        .balance_training = is_one_of(config.balance, {"training", "both"}) && !is_on_pairs(config),
        .balance_edges = is_one_of(config.balance, {"edges", "both"}),
        .split = config.split};
}

Settings settings_for(const PartitionRequest& request) {
    const std::array balances{"nothing", "training", "edges", "both"};
    return {
        {"ranks", to_text(request.parts)},
        {"partitioner", request.method},
        {"balance", balances.at(int{request.balance_training} + 2 * int{request.balance_edges})}};
}

std::vector<Translatable> describe_distribution(const Config& config) {
    std::vector<Translatable> lines;
    if (config.is_on_parts()) {
        lines.push_back(config.remote_cache == 0
                            ? tr("Each of %1 ranks holds one part.", config.ranks)
                            : tr("Each of %1 ranks holds one part, and caches up to %2 MiB of the "
                                 "other parts' features.",
                                 config.ranks, config.remote_cache));
    } else if (config.partitioner != "none") {
        lines.push_back(tr("With one rank there is nothing to partition."));
    }
    if (!config.hosts.empty())
        lines.push_back(tr("Hosts, by rank: %1.", join(hosts_of_ranks(config))));
    if (config.head != "data" && config.ranks > 1) {
        lines.push_back(config.head == "model"
                            ? tr("Each rank holds the output layer, and computes the loss, for its "
                                 "share of the classes.")
                            : tr("Each rank computes the loss for its share of the classes."));
    }
    return lines;
}

}  // namespace edgewise
