#pragma once

#include <filesystem>

#include "core/data/encoding/edge_encoding.h"
#include "core/data/store/dataset.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// What a model's inputs and outputs stand for. A run keeps this, since its dataset may be imported
/// again or removed.
struct ModelSchema {
    /// The number of raw features or, for embeddings, of nodes.
    std::int64_t inputs = 0;
    /// The features' names or the nodes' IDs. Empty where the dataset had none.
    std::vector<std::string> input_names;
    /// For classification: one for each output.
    std::vector<std::string> class_names;
    bool multi_label = false;
    /// How the dataset was imported, so that a newer graph can be read in the same way.
    ImportRequest source = {};
    /// Whether every edge had its reverse.
    bool symmetric = false;
    std::vector<NodeType> input_types = {};
    std::int64_t relations = 1;
    std::size_t labelled_type = 0;
    std::string type_signature = {};
    Encoding encoding = {};

    /// For regression, in place of classes: one of each for each output.
    std::vector<std::string> target_names = {};
    std::vector<TargetScale> target_scales = {};

    /// For a task on pairs of nodes: the relations that it was trained on.
    std::vector<TypeId> pair_relations = {};
    bool predicts_links = false;
    bool has_symmetric_links = false;
    EdgeEncoding edge_encoding = {};
    /// Whether the decoder reads each pair's own edge features.
    bool reads_pair_features = false;
    /// Whether each target saw only the edges up to its own time.
    bool follows_time = false;

    std::int64_t outputs() const {
        return predicts_links ? 1 : std::ssize(class_names) + std::ssize(target_scales);
    }
    std::int64_t pair_feature_width() const {
        return reads_pair_features ? edge_encoding.features.width() : 0;
    }
    /// With "|" between them.
    std::string names_of_classes(std::span<const std::int32_t> classes) const;
    std::int64_t encoded_inputs() const { return encoding.width(inputs); }
};

/// `folder` is a dataset's folder or a partition directory.
ModelSchema schema_of(const std::filesystem::path& folder, const Config& config);

/// The node types whose features or embeddings a model first projects to its hidden width. Empty if
/// its first layer reads the features directly. `features` is their width after encoding.
std::vector<NodeType> input_types_of(const DatasetInfo& dataset, std::int64_t features,
                                     const Encoding& encoding, const Config& config);

/// What a model's embeddings are matched by: the nodes' IDs, with their types where those are
/// needed. Empty if they are the nodes' numbers.
std::vector<std::string> ids_of_embeddings(const DatasetInfo& dataset,
                                           std::vector<std::string> node_names,
                                           const Config& config);

/// A summary of the node and edge types, which must match in any graph that the model is applied
/// to. Empty if the model ignores types.
std::string type_signature_of(const DatasetInfo& dataset, std::span<const std::string> node_names,
                              const Config& config);

void write_schema(const std::filesystem::path& file, const ModelSchema& schema);
ModelSchema read_schema(const std::filesystem::path& file);

}  // namespace edgewise
