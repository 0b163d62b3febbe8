#include "core/runs/launch/launchable.h"

#include "core/base/json.h"
#include "core/data/store/part.h"
#include "core/engine/device/gpu_library.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/job/binding.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {

// NOLINTBEGIN(misc-use-internal-linkage): the library looks in the type's own namespace
EDGEWISE_JSON_MEMBERS(GpuInfo, name, memory_bytes, pins_in_place, has_bfloat16)
EDGEWISE_JSON_MEMBERS(GpuSurvey, gpus, obstacle)
// NOLINTEND(misc-use-internal-linkage)

std::string survey_text(const GpuSurvey& survey) {
    return json_text(survey);
}

const GpuSurvey& survey_gpus() {
    static const GpuSurvey survey = [] {
        if (!has_gpu_library()) return survey_gpu_library();
        const auto reply = ask_worker({std::string(survey_flag)}, survey_answer, {});
        return reply.answer
                   ? Json::parse(*reply.answer).get<GpuSurvey>()
                   : GpuSurvey{{}, tr("the search for a GPU failed: %1", reply.last_output_line)};
    }();
    return survey;
}

void check_launchable(const Config& config, const DatasetInfo& dataset) {
    const auto sites = sites_of(config);
    worker_command(sites);
    // Other hosts have cores, parts and GPUs of their own.
    if (sites.spans_hosts()) return;
    plan_binding(Topology::of_this_process(), config);
    if (config.names_partition_folder()) check_parts_exist(config.dataset, config.ranks);
    if (config.computes_in_bfloat16() && (!may_use_gpu(config) || survey_gpus().gpus.empty()))
        check_precision(config);
    if (insists_on_gpu(config))
        choose_placement(config, dataset, room_in(survey_gpus(), config.ranks));
}

}  // namespace edgewise
