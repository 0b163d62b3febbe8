#pragma once

#include "core/job/edge_input.h"
#include "core/learning/training/model_data.h"

namespace edgewise {

/// What a trained model reads from a dataset, which may differ from the one it was trained on. The
/// arguments must outlive this object.
class PredictionData {
public:
    /// Throws InputError if the dataset does not fit the model.
    PredictionData(const Dataset& dataset, const Config& config, const ModelSchema& schema);

    ModelData& model() { return data_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Encodes the features of some pairs, for a model whose decoder reads them. `source` names
    /// them.
    std::vector<float> encode_pairs(const Features& features, std::span<const std::string> names,
                                    const std::string& source);

private:
    void read_edges();
    void read_known_labels();

    const Dataset& dataset_;
    const Config& config_;
    const ModelSchema& schema_;
    ModelInput input_;
    ModelData data_;
    std::vector<std::string> warnings_;
    std::vector<float> edge_features_;
    std::optional<EdgeInputArrays> edges_;
};

}  // namespace edgewise
