#pragma once

#include "core/engine/distributed/part_client.h"
#include "core/engine/features/disk_features.h"
#include "core/graph/graph_times.h"
#include "core/job/model_input.h"
#include "core/learning/models/network.h"
#include "core/learning/training/known_labels.h"

namespace edgewise {

/// What a model works on. The views must outlive it.
struct ModelData {
    Graph graph;
    /// The first layer's input, which may differ from the dataset's features.
    Features features;
    std::int64_t outputs = 0;
    NetworkOptions network = {};
    /// Null unless `graph` is one part of a partitioned graph. Then `features` also cover only that
    /// part, unless they select embeddings.
    PartServer* part = nullptr;
    /// Null unless the sampler follows a plan.
    const SubgraphPlan* plan = nullptr;
    /// If set, the rows are read from disk, and `features` only gives their shape and type.
    DiskFeatures* disk = nullptr;
    /// If set, rows from `raw` or from disk are encoded on demand, and `features` only gives their
    /// shape and type.
    std::shared_ptr<const Encoder> encoder = {};
    Features raw = {};
    /// Absent unless the placement stores all of `features` on the GPU.
    InputRows features_on_gpu = {};

    /// Null unless the targets are whole graphs. It has a row of nodes for each.
    Shared<Adjacency> graphs = {};

    /// Empty unless the targets are pairs of nodes.
    std::span<const NodePair> pairs = {};
    bool has_symmetric_pairs = false;
    /// If the decoder reads them, a row of encoded features for each pair.
    std::span<const float> pair_features = {};
    std::int64_t pair_feature_width = 0;
    /// If the split follows time: the time of each pair, or else of each node.
    std::span<const Timestamp> target_times = {};
    /// Null unless labels are spread.
    Shared<KnownLabels> known_labels = {};

    /// If not, an evaluation of all nodes may give their outputs in place of their embeddings.
    bool wants_embeddings = true;

    const Device& device() const { return network.device; }
    /// Sets `features`, `encoder` and `raw`.
    void read(const ModelInput& input);
    void read(const EdgeInputs& inputs) {
        graph.inputs = inputs;
        network.edge_width = inputs.feature_width;
        network.has_edge_weights = inputs.has_weights;
    }
    /// A target without a time sees every edge.
    Timestamp time_of(NodeId target) const {
        return target_times.empty() ? end_of_time : GraphTimes::or_latest(target_times[target]);
    }
    std::vector<Timestamp> times_of(std::span<const NodeId> targets) const;
    /// Whether batches are built for targets that each have a time.
    bool samples_in_time(const Config& config) const {
        return graph.inputs.has_times && reads_edges(config) &&
               (!is_on_pairs(config) || !target_times.empty());
    }
};

/// `features` are the encoded features.
ModelData model_data(const DatasetInfo& dataset, const Graph& graph, const Features& features,
                     const Encoding& encoding, const Config& config);
ModelData model_data(const Dataset& dataset, const ModelInput& input, const Config& config);

/// One thread's access to the whole graph, whether it is local or partitioned.
class GraphReader {
public:
    GraphReader(const ModelData& data, Config config);

    /// This reader must outlive the sampler.
    std::unique_ptr<Sampler> make_sampler(const SamplerEntry& entry) const;
    /// With the run's sampler. This reader must outlive the builder.
    BlockBuilder make_builder(const BlockOptions& options) const;
    FeatureStore training_features() const;
    FeatureStore evaluation_features() const;

    /// Null unless the graph is in parts.
    PartClient* client() const { return client_.get(); }
    std::int64_t exchanged_bytes() const { return client_ ? client_->exchanged_bytes() : 0; }

private:
    FeatureStore features_with(FeatureOptions options) const;

    ModelData data_;
    Config config_;
    std::shared_ptr<PartClient> client_;
};

}  // namespace edgewise
