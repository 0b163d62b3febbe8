#include "app/worker/jobs.h"
#include "core/engine/ops/cuda_backend.h"

/// `edgewise._worker` calls this through ctypes, which releases the GIL meanwhile.
// NOLINTNEXTLINE(misc-use-internal-linkage): it is looked up by name
extern "C" int edgewise_run_job(int argc, char** argv) {
    edgewise::remove_openmp_registration();
    return edgewise::run_job({argv, std::size_t(argc)}, edgewise::cuda_backend());
}
