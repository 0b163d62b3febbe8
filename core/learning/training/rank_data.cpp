#include "core/learning/training/rank_data.h"

#include "core/learning/training/training_batches.h"

#include <malloc.h>

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/data/partition/partition_writer.h"
#include "core/data/store/link_targets.h"
#include "core/engine/features/derived_features.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/edge_settings.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/experiment/settings/planned_sampling.h"
#include "core/job/cached_plans.h"
#include "core/job/run_inputs.h"
#include "core/machine/launched_rank.h"

namespace edgewise {
namespace {

FeatureArrays own_degree_profile(const Graph& graph, std::span<const NodeId> nodes) {
    const auto all = degree_profile(graph);
    FeatureArrays own{all.width, {}, {}, {}};
    for (const NodeId node : nodes) own.append_row(all.view(), node);
    return own;
}

std::filesystem::path whole_folder_of(const Job& job) {
    return job.on_parts && !job.config.names_partition_folder()
               ? dataset_of_cached_partitions(job.dataset_folder)
               : std::filesystem::path(job.dataset_folder);
}

bool needs_degrees(const Config& config) {
    const auto options = block_options(config);
    return config.reads_degrees() || options.for_edge_layers ||
           options.aggregation == Aggregation::Sum ||
           options.aggregation == Aggregation::SymmetricInGraph;
}

}  // namespace

RankData::RankData(const Job& job, const ProcessGroup& group) : group_(group) {
    share_encodings(job);
    job.on_parts ? open_part(job) : open_dataset(job);
    model_.network.models_folder = job.models_folder;
    model_.network.repeats_graph = repeats_blocks(job.config) && !info_.edge_facts.follows_time;
    if (is_on_pairs(job.config)) open_pairs(job);
    count_classes();
    if (spreads_labels(job.config)) read_known_labels(job.config);
}

void RankData::read_known_labels(const Config& config) {
    KnownLabels known(info_.nodes, info_.outputs(), info_.label_form());
    const auto& scales = info_.profile.labels.at(config.split).target_scales;
    if (dataset_) {
        known.add(dataset_->labels(), split_, {}, scales);
    } else {
        known.add(part_.labels(), part_.roles, part_.nodes, scales);
        group_.sum(std::span(known.values));
        group_.sum(std::span(known.is_known));
    }
    model_.known_labels = share(std::move(known));
}

void RankData::open_pairs(const Job& job) {
    if (!dataset_) dataset_ = std::make_unique<Dataset>(whole_folder_of(job));
    split_ = dataset_->split(job.config.split);
    model_.pairs = dataset_->pairs();
    model_.target_times = dataset_->pair_times();
    if (reads_pair_features(job.config, info_)) {
        model_.pair_features = pair_features_ =
            encode_edge_features(dataset_->pair_features(), edge_encoding_);
        model_.pair_feature_width = edge_encoding_.features.width();
    }
    if (!is_on_links(job.config)) return;
    model_.has_symmetric_pairs = has_symmetric_links(info_);
    training_links_ = share(KnownLinks(NodeId(info_.nodes), link_rules(info_), model_.pairs,
                                       [&](auto at) { return split_[at] == bit_of(Role::Train); }));
}

/// Only the first rank's host is sure to have the run's folder.
void RankData::share_encodings(const Job& job) {
    Json both;
    if (group_.rank() == 0 && job.schema_file.empty()) {
        const auto folder = whole_folder_of(job);
        both =
            Json::array({encoding_for(folder, job.config), edge_encoding_for(folder, job.config)});
    } else if (group_.rank() == 0) {
        const auto schema = read_schema(job.schema_file);
        both = Json::array({schema.encoding, schema.edge_encoding});
    }
    both = Json::parse(group_.broadcast(json_text(both)));
    both.at(0).get_to(encoding_);
    both.at(1).get_to(edge_encoding_);
}

void RankData::read_spectral_coordinates(const Job& job, std::span<float> rows) const {
    std::optional<MappedNpy> kept;
    if (group_.rank() == 0) kept = cached_spectral_coordinates(whole_folder_of(job), job.config);
    std::ranges::fill(rows, 0.0F);
    if (kept) std::ranges::copy(kept->view<float>(std::ssize(rows)), rows.begin());
    group_.sum(rows);
}

void RankData::count_classes() {
    if (info_.classes == 0) return;
    class_sizes_.resize(info_.classes);
    const auto labels = dataset_ ? dataset_->labels() : part_.labels();
    for (const NodeId row : nodes_in_role(dataset_ ? split_ : part_.roles, Role::Train)) {
        const auto own = labels.of(row);
        if (!labels.multi_label) ++class_sizes_[own[0]];
        for (std::size_t label = 0; labels.multi_label && label < own.size(); ++label)
            class_sizes_[label] += int{own[label] == 1};
    }
    if (!dataset_) group_.sum(std::span(class_sizes_));
}

void RankData::compute_on(const Device& device, bool holds_features) {
    model_.network.device = device;
    if (!holds_features || !input_ || disk_) return;
    input_->encode_all();
    model_.read(*input_);
}

void RankData::check_unchanged(const Job& job) const {
    if (info_.checksum != job.dataset_checksum)
        throw Error(tr("%1 is not the dataset that the run began with.", job.dataset_folder));
}

void RankData::open_dataset(const Job& job) {
    dataset_ = std::make_unique<Dataset>(job.dataset_folder);
    const auto& dataset = *dataset_;
    info_ = dataset.info();
    check_unchanged(job);
    auto& input = input_.emplace(dataset, job.config, encoding_);
    const auto half_type = half_type_of_features(job.config, info_);
    if (!half_type && !job.config.has_features_on_disk())
        input.encode_all_if_it_fits(launched_ranks_on_host());
    model_ = model_data(dataset, input, job.config);
    model_.read(edge_inputs_.emplace(raw_edges_of(dataset), edge_encoding_, job.config).view());
    if (info_.edge_facts.follows_time) model_.target_times = dataset.node_times();
    if (half_type) {
        model_.features =
            halves_.emplace(job.dataset_folder, dataset, input.encoding(), *half_type).view();
        model_.encoder.reset();
    }
    split_ = dataset.split(job.config.split);
    if (const auto bytes = parse_bytes(job.config.feature_cache)) {
        model_.disk = &disk_.emplace(
            dataset.feature_file(),
            RowCacheOptions{info_.features, info_.nodes, *bytes / launched_ranks_on_host(),
                            job.config.cache_policy, std::ssize(job.binding.sampler_cpus)});
    }
    plan_ = open_subgraph_plan(job.dataset_folder, dataset, job.config);
    model_.plan = plan_.get();
    if (!plan_) return;
    // Each host may have computed its own clusters, so check that they agree.
    const auto nodes = plan_->nodes_of(0);
    if (group_.broadcast(bytes_of<NodeId>(nodes)) != bytes_of<NodeId>(nodes)) {
        throw Error(tr("This rank's subgraphs are not those of rank 0."),
                    tr("Copy %1/sampling from the first host to the others.", job.dataset_folder));
    }
}

Graph RankData::with_whole_degrees(Graph graph) {
    whole_degrees_.resize(info_.nodes);
    whole_loops_.resize(info_.nodes);
    for (const NodeId node : part_.nodes) {
        whole_degrees_[node] = static_cast<std::int32_t>(graph.in_degree(node));
        whole_loops_[node] = static_cast<std::int32_t>(graph.self_loops(node));
    }
    group_.sum(std::span(whole_degrees_));
    group_.sum(std::span(whole_loops_));
    graph.whole_degrees = whole_degrees_;
    graph.whole_loops = whole_loops_;
    return graph;
}

void RankData::open_part(const Job& job) {
    const auto& config = job.config;
    const bool follows_time = read_manifest(job.dataset_folder).edge_facts.follows_time;
    const bool needs_edge_values =
        follows_time || config.edge_weights || config.edge_features || config.edge_directions;
    part_ = load_part(job.dataset_folder, group_.rank(), config.split,
                      needs_edge_values ? EdgeValueLoading::Loaded : EdgeValueLoading::Skipped);
    info_ = part_.info;
    check_unchanged(job);
    // Each host may have its own copy of the partitions, so check that they agree.
    const auto map = bytes_of<PartId>(part_.owners);
    if (group_.broadcast(map) != map)
        throw InputError(
            tr("The map of nodes in %1 is not the one that rank 0 has.", job.dataset_folder),
            tr("Copy the same directory to every host."));
    whole_split_.resize(info_.nodes);
    for (std::size_t row = 0; row < part_.roles.size(); ++row)
        whole_split_[part_.nodes[row]] = part_.roles[row];
    group_.sum(std::span(whole_split_));
    split_ = whole_split_;

    const auto graph =
        needs_degrees(config) ? with_whole_degrees(part_.edges.view()) : part_.edges.view();
    if (config.reads_degrees()) part_.features = own_degree_profile(graph, part_.nodes);
    if (config.has_embeddings()) {
        part_.features = {};
        embedding_picks_ = identity_rows(graph.node_count());
    }
    const auto& encoding = encoding_;
    if (encoding.changes_features(info_.feature_gaps)) {
        const auto raw = std::exchange(part_.features, {});
        Encoder(encoding, raw.width)
            .encode(raw.view(), Encoder::RawRows::Gathered, part_.nodes, part_.features);
    }
    model_ = model_data(info_, graph,
                        (config.has_embeddings() ? embedding_picks_ : part_.features).view(),
                        encoding, config);
    RawEdges raw{graph, part_.edge_features, {}};
    if (follows_time) {
        raw.times = {part_.node_times, part_.edge_times};
        model_.target_times = part_.node_times;
    }
    auto& edge_inputs = edge_inputs_.emplace(raw, edge_encoding_, config);
    if (edge_inputs.view().has_weights) group_.sum(edge_inputs.mean_weights());
    model_.read(edge_inputs.view());
    auto& server = server_.emplace(part_, model_.graph, sampler_options(config),
                                   reads_relations(config), group_);
    model_.part = &server;
    if (config.remote_cache > 0 && !config.has_embeddings()) {
        const auto hot = server.hot_nodes(config.remote_cache << 20U);
        FeatureArrays rows;
        PartClient(server).gather_features(hot, rows);
        server.cache(hot, std::move(rows));
    }
    ::malloc_trim(0);
}

std::vector<NodeId> RankData::own_share(std::span<const NodeId> nodes) const {
    if (dataset_) nodes = share_of(nodes, group_.rank(), group_.size());
    std::vector<NodeId> own;
    std::ranges::copy_if(nodes, std::back_inserter(own),
                         [&](NodeId node) { return dataset_ || !server_ || server_->owns(node); });
    return own;
}

const std::vector<NodeId>* RankData::own_held_out_nodes() const {
    if (!own_held_out_) {
        std::vector<NodeId> all;
        for (NodeId node = 0; node < std::ssize(split_); ++node) {
            if ((split_[node] & (bit_of(Role::Valid) | bit_of(Role::Test))) != 0)
                all.push_back(node);
        }
        if (all.empty()) return nullptr;
        std::ranges::copy(scored_training_targets(split_), std::back_inserter(all));
        std::ranges::sort(all);
        own_held_out_ = own_share(all);
    }
    return &*own_held_out_;
}

void RankData::gather_labels(const GraphReader& reader, std::span<const NodeId> nodes,
                             std::vector<std::byte>& rows) const {
    const auto row_bytes = info_.label_form().row_bytes();
    rows.resize(nodes.size() * row_bytes);
    if (!dataset_) {
        reader.client()->gather_dense(PartRequest::About::Labels, nodes, rows.data());
        return;
    }
    auto next = rows.begin();
    const auto all = all_labels();
    for (const NodeId node : nodes)
        next = std::ranges::copy(all.subspan(node * row_bytes, row_bytes), next).out;
}

}  // namespace edgewise
