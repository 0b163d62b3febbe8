#include "core/machine/hardware.h"

#include <sys/utsname.h>

#include "core/base/json.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/machine/memory.h"
#include "core/machine/topology.h"
#include "core/machine/vector_targets.h"

// clang-format off
#include <hwy/targets.h>
// clang-format on

namespace edgewise {

Hardware Hardware::detect() {
    utsname kernel{};
    ::uname(&kernel);
    Hardware hardware;
    hardware.host = kernel.nodename;
    hardware.system =
        join(std::vector<std::string>{kernel.sysname, kernel.release, kernel.machine}, " ");
    hardware.processor = system_field("/proc/cpuinfo", "model name");
    if (hardware.processor.empty()) hardware.processor = kernel.machine;
    hardware.cores = Topology::of_this_process().usable_cores();
    hardware.memory_bytes = total_memory_bytes();
    hardware.vector_instructions = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
    std::error_code no_driver;
    for (const auto& gpu :
         std::filesystem::directory_iterator("/proc/driver/nvidia/gpus", no_driver)) {
        hardware.gpus.push_back(system_field(gpu.path() / "information", "Model"));
    }
    return hardware;
}

std::string Hardware::summary() const {
    return tr("%1, %2 cores, %3, %4", processor, cores, vector_instructions,
              readable_bytes(memory_bytes));
}

EDGEWISE_JSON_MEMBERS(Hardware, host, system, processor, cores, memory_bytes, vector_instructions,
                      gpus)

}  // namespace edgewise
