#include "core/kernels/prefetch.h"

#include "core/base/system.h"

namespace edgewise {
namespace {

bool first_level_suits_processor() {
    if (const auto chosen = environment("EDGEWISE_PREFETCH_LEVEL"); !chosen.empty())
        return chosen == "1";
#ifdef __x86_64__
    __builtin_cpu_init();
    return __builtin_cpu_is("intel");
#else
    return false;
#endif
}

}  // namespace

const bool gathers_into_first_level = first_level_suits_processor();

}  // namespace edgewise
