#include "core/base/build_info.h"

#include <edgewise_revision.h>

namespace edgewise {

BuildInfo build_info() {
    return {EDGEWISE_VERSION, EDGEWISE_REVISION, EDGEWISE_COMPILER};
}

}  // namespace edgewise
