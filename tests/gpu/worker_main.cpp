#include "app/worker/worker.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "tests/gpu/emulated_backend.h"

// edgewise-worker with the emulated GPU, which breaks after $EMULATED_LAUNCHES kernels.
int main(int argc, char** argv) {
    using namespace edgewise;
    emulation::settings.launches_until_failure =
        parse_integer(environment("EMULATED_LAUNCHES")).value_or(INT64_MAX);
    return run_worker({argv, std::size_t(argc)}, test::emulated_backend());
}
