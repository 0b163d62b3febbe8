#include "core/learning/tasks/tasks.h"

namespace edgewise {

std::unique_ptr<Task> make_task(const Config& config) {
#define EDGEWISE_TASK_FACTORY(name) make_##name##_task,
    constexpr std::array factories = {EDGEWISE_TASKS(EDGEWISE_TASK_FACTORY)};
    return factories.at(&task_entry(config) - task_catalogue().data())();
}

}  // namespace edgewise
