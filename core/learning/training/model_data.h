#pragma once

#include "core/engine/distributed/part_client.h"
#include "core/engine/features/disk_features.h"
#include "core/job/model_input.h"
#include "core/learning/models/network.h"

namespace edgewise {

/// What a model works on. The views must outlive it.
struct ModelData {
    Graph graph;
    /// What the first layer reads, which need not be the dataset's own.
    Features features;
    std::int64_t outputs = 0;
    NetworkOptions network = {};
    /// Null unless `graph` is one part. Then `features` are the part's too, unless they pick
    /// embeddings.
    PartServer* part = nullptr;
    /// Null unless the sampler follows one.
    const SubgraphPlan* plan = nullptr;
    /// Unless null, the rows come from there, and `features` only gives their form.
    DiskFeatures* disk = nullptr;
    /// Unless null, rows are made from `raw` or the disk's as they are needed, and `features` only
    /// gives their form.
    std::shared_ptr<const Encoder> encoder = {};
    Features raw = {};

    const Device& device() const { return network.device; }
    /// Sets `features`, `encoder` and `raw`.
    void read(const ModelInput& input);
};

/// `features` are those that the encoding gives.
ModelData model_data(const DatasetInfo& dataset, const Graph& graph, const Features& features,
                     const Encoding& encoding, const Config& config);
ModelData model_data(const Dataset& dataset, const ModelInput& input, const Config& config);

/// One thread's way to the whole graph, wherever it lies.
class GraphReader {
public:
    GraphReader(const ModelData& data, Config config);

    /// This must outlive it.
    std::unique_ptr<Sampler> make_sampler(const SamplerEntry& entry) const;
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
