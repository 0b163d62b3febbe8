#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/base/progress.h"
#include "core/workspace/workspace.h"

// Applies a run's model to a dataset. The model needs LibTorch, so a worker process does the work.
namespace edgewise {

struct PredictRequest {
    /// A name or a path. If empty, the run's own dataset as it is now.
    std::string dataset = {};
    /// Either may be empty.
    std::filesystem::path table = {};
    std::filesystem::path embeddings = {};
    bool with_probabilities = false;
};

struct Predicted {
    std::string dataset;
    std::int64_t rows = 0;
    std::int64_t embedding_width = 0;
    /// Of the weights.
    std::int64_t epoch = 0;
    std::vector<std::string> warnings;
};

/// Each file appears whole or not at all.
Predicted predict(const Workspace& workspace, const RunRecord& run, const PredictRequest& request,
                  const Progress& progress = {});

/// What the worker is asked to do. It fills files that exist, and that are not its to move.
struct PredictJob {
    Config config;
    std::string schema_file;
    std::string checkpoint_file;
    std::string dataset_folder;
    std::string table_file;
    std::string embeddings_file;
    bool with_probabilities = false;
};

struct PredictAnswer {
    Predicted predicted;
    /// Empty if all went well.
    std::string error;
    bool is_input_error = false;
};

void to_json(nlohmann::json& json, const Predicted& object);
void from_json(const nlohmann::json& json, Predicted& object);
void to_json(nlohmann::json& json, const PredictJob& object);
void from_json(const nlohmann::json& json, PredictJob& object);
void to_json(nlohmann::json& json, const PredictAnswer& object);
void from_json(const nlohmann::json& json, PredictAnswer& object);

/// The worker's flag, which the job's JSON follows, and the start of the line that it answers with.
inline constexpr std::string_view predict_flag = "--predict";
inline constexpr std::string_view predict_answer = "predicted: ";

}  // namespace edgewise
