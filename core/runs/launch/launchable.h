#pragma once

#include "core/data/store/dataset_info.h"
#include "core/engine/device/gpu_survey.h"
#include "core/experiment/catalogue/config.h"

namespace edgewise {

/// This machine's GPUs. In a build with CUDA, the first call starts a worker to find them.
const GpuSurvey& survey_gpus();

/// Throws, with the reason, if this machine lacks a program, cores, parts or GPUs for the run.
void check_launchable(const Config& config, const DatasetInfo& dataset);

/// The worker's flag for the GPU survey, and the prefix of its answer line.
inline constexpr std::string_view survey_flag = "--gpus";
inline constexpr std::string_view survey_answer = "gpus: ";
std::string survey_text(const GpuSurvey& survey);

}  // namespace edgewise
