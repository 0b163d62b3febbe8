#include "core/learning/training/rank_data.h"

#include <malloc.h>

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/data/partition/partition_writer.h"
#include "core/data/store/link_targets.h"
#include "core/engine/features/derived_features.h"
#include "core/experiment/catalogue/catalogue.h"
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
    job.on_parts ? open_part(job) : open_dataset(job);
    if (is_on_pairs(job.config)) open_pairs(job);
    count_classes();
}

void RankData::open_pairs(const Job& job) {
    if (!dataset_) dataset_ = std::make_unique<Dataset>(whole_folder_of(job));
    split_ = dataset_->split(job.config.split);
    model_.pairs = dataset_->pairs();
    if (!is_on_links(job.config)) return;
    model_.has_symmetric_pairs = has_symmetric_links(info_);
    training_links_ = share(KnownLinks(NodeId(info_.nodes), link_rules(info_), model_.pairs,
                                       [&](auto at) { return split_[at] == bit_of(Role::Train); }));
}

/// Only the first rank's host is sure to have the run's folder.
Encoding RankData::shared_encoding(const Job& job) const {
    std::string text;
    if (group_.rank() == 0) {
        text = json_text(job.schema_file.empty() ? encoding_for(whole_folder_of(job), job.config)
                                                 : read_schema(job.schema_file).encoding);
    }
    return Json::parse(group_.broadcast(text)).get<Encoding>();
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
    auto& input = input_.emplace(dataset, job.config, shared_encoding(job));
    const auto half_type = half_type_of_features(job.config, info_);
    if (!half_type && !job.config.has_features_on_disk())
        input.encode_all_if_it_fits(launched_ranks_on_host());
    model_ = model_data(dataset, input, job.config);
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
    part_ = load_part(job.dataset_folder, group_.rank(), config.split);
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
    const auto encoding = shared_encoding(job);
    if (encoding.changes_features(info_.feature_gaps)) {
        const auto raw = std::exchange(part_.features, {});
        Encoder(encoding, raw.width)
            .encode(raw.view(), Encoder::RawRows::Gathered, part_.nodes, part_.features);
    }
    model_ = model_data(info_, graph,
                        (config.has_embeddings() ? embedding_picks_ : part_.features).view(),
                        encoding, config);
    auto& server = server_.emplace(part_, sampler_options(config), reads_relations(config), group_);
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
