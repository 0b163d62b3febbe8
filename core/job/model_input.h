#pragma once

#include <memory>
#include <optional>

#include "core/data/encoding/encoder.h"
#include "core/job/model_schema.h"

namespace edgewise {

/// The matrix that a model's first layer reads: a dataset's features once encoded, its degree
/// profile, or rows that each pick an embedding. The dataset must outlive it.
class ModelInput {
public:
    /// For training on the dataset.
    ModelInput(const Dataset& dataset, const Config& config, Encoding encoding);
    /// For a model that may have been trained on another. Throws InputError if the two do not fit.
    ModelInput(const Dataset& dataset, const Config& config, const ModelSchema& schema);

    /// Still to be encoded, a few rows at a time, if there is an `encoder`.
    Features features() const { return derived_ ? derived_->view() : dataset_.features(); }
    const std::shared_ptr<const Encoder>& encoder() const { return encoder_; }
    const Encoding& encoding() const { return encoding_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Encodes all rows now, in a copy that the first layer can read in place.
    void encode_all();
    /// The same, if that copy is small even with one for each of so many ranks.
    void encode_all_if_small(std::int64_t ranks);

private:
    void pick_embeddings(const ModelSchema& schema);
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
