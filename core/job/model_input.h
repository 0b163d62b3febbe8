#pragma once

#include <memory>
#include <optional>

#include "core/data/encoding/encoder.h"
#include "core/job/model_schema.h"

namespace edgewise {

/// The matrix that a model's first layer reads: a dataset's encoded features, its degree profile,
/// or one-hot rows that select embeddings. The dataset must outlive this object.
class ModelInput {
public:
    /// For training on the dataset.
    ModelInput(const Dataset& dataset, const Config& config, Encoding encoding);
    /// For a model that may have been trained on another dataset. Throws InputError if the dataset
    /// does not fit the model.
    ModelInput(const Dataset& dataset, const Config& config, const ModelSchema& schema);

    /// If there is an `encoder`, these are raw features that the caller encodes a few rows at a
    /// time.
    Features features() const { return derived_ ? derived_->view() : dataset_.features(); }
    const std::shared_ptr<const Encoder>& encoder() const { return encoder_; }
    const Encoding& encoding() const { return encoding_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Encodes all rows now, in a copy that the first layer can read in place.
    void encode_all();
    /// Calls `encode_all` unless it would take much more memory than the raw features, or a large
    /// share of the machine's. `ranks` is the number of ranks on this host.
    void encode_all_if_it_fits(std::int64_t ranks);

private:
    void pick_embeddings(const ModelSchema& schema, const Config& config);
    void fit_columns(const ModelSchema& schema);
    void check_columns_have_values(const ModelSchema& schema) const;
    void use_encoding(Encoding encoding);

    const Dataset& dataset_;
    std::optional<FeatureArrays> derived_;
    Encoding encoding_;
    std::shared_ptr<const Encoder> encoder_;
    std::vector<std::string> warnings_;
};

}  // namespace edgewise
