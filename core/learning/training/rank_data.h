#pragma once

#include "core/data/store/half_features.h"
#include "core/graph/known_links.h"
#include "core/job/edge_input.h"
#include "core/job/model_input.h"
#include "core/job/protocol.h"
#include "core/learning/training/model_data.h"

namespace edgewise {

/// What one rank trains on: a whole dataset, or its own part of one. All ranks must construct this
/// together.
class RankData {
public:
    RankData(const Job& job, const ProcessGroup& group);
    RankData(const RankData&) = delete;
    RankData& operator=(const RankData&) = delete;

    const DatasetInfo& info() const { return info_; }
    const ModelData& model() const { return model_; }
    /// Only for a task on pairs of nodes. With partitions too, each rank maps all the pairs.
    const Dataset& dataset() const { return *dataset_; }
    /// Only for link prediction.
    const Shared<KnownLinks>& training_links() const { return training_links_; }
    /// With `holds_features`, the device will be given the whole matrix instead of a batch's rows.
    void compute_on(const Device& device, bool holds_features);
    void read_features_at(const InputRows& on_gpu) { model_.features_on_gpu = on_gpu; }
    /// The split of the whole graph.
    std::span<const RoleBits> split() const { return split_; }
    /// How many training nodes each class has, in the whole graph.
    std::span<const double> class_sizes() const { return class_sizes_; }
    bool is_part() const { return server_.has_value(); }

    /// This rank's share of these targets: the nodes in its part, or else a contiguous range.
    std::vector<NodeId> own_share(std::span<const NodeId> nodes) const;
    /// Replaces `rows` by a row for each node.
    void gather_labels(const GraphReader& reader, std::span<const NodeId> nodes,
                       std::vector<std::byte>& rows) const;

    /// Fills a matrix with a row for each node. Every rank calls it.
    void read_spectral_coordinates(const Job& job, std::span<float> rows) const;

    /// A row for every node. Empty with partitions, where only `gather_labels` can get them.
    std::span<const std::byte> all_labels() const {
        return dataset_ ? dataset_->labels().bytes() : std::span<const std::byte>();
    }
    /// This rank's share of the validation and test nodes, and of the scored training nodes. Null
    /// if no node is held out.
    const std::vector<NodeId>* own_held_out_nodes() const;

private:
    void share_encodings(const Job& job);
    void read_known_labels(const Config& config);
    void count_classes();
    void open_pairs(const Job& job);
    void open_dataset(const Job& job);
    void open_part(const Job& job);
    Graph with_whole_degrees(Graph graph);
    void check_unchanged(const Job& job) const;

    const ProcessGroup& group_;
    DatasetInfo info_;
    ModelData model_;
    Encoding encoding_;
    EdgeEncoding edge_encoding_;
    std::optional<EdgeInputArrays> edge_inputs_;
    std::vector<float> pair_features_;
    std::span<const RoleBits> split_;
    std::vector<double> class_sizes_;
    mutable std::optional<std::vector<NodeId>> own_held_out_;

    std::unique_ptr<Dataset> dataset_;
    Shared<KnownLinks> training_links_;
    std::optional<ModelInput> input_;
    std::shared_ptr<const SubgraphPlan> plan_;
    std::optional<HalfFeatures> halves_;
    std::optional<DiskFeatures> disk_;

    Part part_;
    std::vector<RoleBits> whole_split_;
    std::vector<std::int32_t> whole_degrees_;
    std::vector<std::int32_t> whole_loops_;
    FeatureArrays embedding_picks_;
    std::optional<PartServer> server_;
};

}  // namespace edgewise
