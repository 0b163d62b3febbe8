#include "core/engine/kernels/prefetch.h"

#include <cstdlib>

namespace edgewise {
namespace {

bool first_level_suits_processor() noexcept {
    if (const char* chosen = std::getenv("EDGEWISE_PREFETCH_LEVEL")) return *chosen == '1';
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
