#pragma once

#include <optional>

#include "core/experiment/model_schema.h"

namespace edgewise {

/// The matrix that a model's first layer reads: a dataset's features, its degree profile, or rows
/// that each pick a learnt embedding. The dataset must outlive it.
class ModelInput {
public:
    /// For training on the dataset.
    ModelInput(const Dataset& dataset, const Config& config);
    /// For a model that may have been trained on another. Throws InputError if the two do not fit.
    ModelInput(const Dataset& dataset, const Config& config, const ModelSchema& schema);

    Features features() const { return derived_ ? derived_->view() : stored_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    void pick_embeddings(const Dataset& dataset, const ModelSchema& schema);
    void fit_columns(const Dataset& dataset, const ModelSchema& schema);

    Features stored_;
    std::optional<FeatureArrays> derived_;
    std::vector<std::string> warnings_;
};

}  // namespace edgewise
