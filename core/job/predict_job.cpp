#include "core/job/predict_job.h"

#include "core/base/json.h"
#include "core/experiment/settings/config_json.h"

namespace edgewise {

EDGEWISE_JSON_MEMBERS(Predicted, dataset, rows, embedding_rows, embedding_width, epoch, warnings,
                      device)
EDGEWISE_JSON_MEMBERS(PredictJob, config, schema_file, checkpoint_file, dataset_folder, table_file,
                      embeddings_file, with_probabilities, device, graph_folder, pairs_file, top_k,
                      table_format, embeddings_format, models_folder, memory_bytes, spill_folder,
                      with_labels, inspection)
EDGEWISE_JSON_MEMBERS(PredictAnswer, predicted, error, is_input_error)

}  // namespace edgewise
