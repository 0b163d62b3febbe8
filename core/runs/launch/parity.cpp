#include "core/runs/launch/parity.h"

#include "core/base/json.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {

EDGEWISE_JSON_MEMBERS(ParityCase, fixture, type, strategy, losses, expected, faults)

std::vector<ParityCase> run_parity_check(std::int64_t ranks, const Progress& progress) {
    progress.update(tr_count("Training on %1 rank", "Training on %1 ranks", ranks));
    const auto [line, status, last_output_line] =
        ask_worker({std::string(parity_flag)}, parity_answer, progress, {ranks});
    if (!line)
        throw Error(tr("The parity check ended with status %1. %2", status, last_output_line));
    return Json::parse(*line).get<std::vector<ParityCase>>();
}

}  // namespace edgewise
