#pragma once

#include <filesystem>

#include "core/datasets/dataset.h"
#include "core/experiment/config.h"

namespace edgewise {

/// What a model's inputs and outputs stand for. A run keeps this, since its dataset may be imported
/// again or removed.
struct ModelSchema {
    /// The number of features or, for learnt embeddings, of nodes.
    std::int64_t inputs = 0;
    /// The features' names or the nodes' IDs. Empty where the dataset had none.
    std::vector<std::string> input_names;
    /// One for each output.
    std::vector<std::string> class_names;
    bool multi_label = false;
    /// How the dataset was imported, so that a newer graph can be read alike.
    ImportRequest source = {};
    /// Whether every edge had its reverse.
    bool symmetric = false;
};

ModelSchema schema_of(const Dataset& dataset, const Config& config);

void write_schema(const std::filesystem::path& file, const ModelSchema& schema);
ModelSchema read_schema(const std::filesystem::path& file);

}  // namespace edgewise
