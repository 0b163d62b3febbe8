#pragma once

#include "core/experiment/catalogue/lists.h"
#include "core/learning/training/task.h"

namespace edgewise {

#define EDGEWISE_DECLARE_TASK_FACTORY(name) std::unique_ptr<Task> make_##name##_task();
EDGEWISE_TASKS(EDGEWISE_DECLARE_TASK_FACTORY)

/// The implementation of the configuration's task.
std::unique_ptr<Task> make_task(const Config& config);

}  // namespace edgewise
