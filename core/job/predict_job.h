#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "core/data/formats/table_writer.h"
#include "core/experiment/catalogue/config.h"
#include "core/job/inspection.h"

// What `predict` asks of a worker, and what the worker answers.
namespace edgewise {

struct Predicted {
    std::string dataset;
    std::int64_t rows = 0;
    std::int64_t embedding_rows = 0;
    std::int64_t embedding_width = 0;
    /// The epoch that the weights are from.
    std::int64_t epoch = 0;
    std::vector<std::string> warnings;
    /// "cpu" or "cuda".
    std::string device = "cpu";
};

/// The caller creates the output files and renames them; the worker only writes to them.
struct PredictJob {
    Config config;
    std::string schema_file;
    std::string checkpoint_file;
    std::string dataset_folder;
    std::string table_file;
    std::string embeddings_file;
    bool with_probabilities = false;
    /// "cpu", "cuda" or "auto".
    std::string device = "auto";
    /// The dataset whose edges pass messages: `dataset_folder`, or the run's training graph.
    std::string graph_folder = {};
    /// See PredictRequest.
    std::string pairs_file = {};
    std::int64_t top_k = 0;
    TableFormat table_format = TableFormat::Csv;
    /// Without one, the embeddings are an .npy file.
    std::optional<TableFormat> embeddings_format = {};
    /// Where the sources of users' models are stored.
    std::string models_folder = {};
    /// Arrays that exceed this memory go to that folder.
    std::int64_t memory_bytes = 0;
    std::string spill_folder = {};
    bool with_labels = false;
    Inspection inspection = {};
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

/// The worker's flag, which is followed by the job's JSON, and the prefix of its answer line.
inline constexpr std::string_view predict_flag = "--predict";
inline constexpr std::string_view predict_answer = "predicted: ";

}  // namespace edgewise
