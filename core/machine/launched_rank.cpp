#include "core/machine/launched_rank.h"

#include "core/base/system.h"
#include "core/base/text.h"

namespace edgewise {

int launcher_number(const char* variable, int otherwise) {
    return static_cast<int>(parse_integer(environment(variable)).value_or(otherwise));
}

int launched_rank() {
    return launched_ranks() == 1 ? 0 : launcher_number("OMPI_COMM_WORLD_RANK", -1);
}

int launched_ranks() {
    return launcher_number(ranks_variable, 1);
}

int launched_rank_on_host() {
    return launcher_number("OMPI_COMM_WORLD_LOCAL_RANK", 0);
}

int launched_ranks_on_host() {
    return launcher_number("OMPI_COMM_WORLD_LOCAL_SIZE", 1);
}

}  // namespace edgewise
