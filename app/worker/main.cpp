#include "app/worker/worker.h"
#include "core/engine/ops/cuda_backend.h"

int main(int argc, char** argv) {
    return edgewise::run_worker({argv, std::size_t(argc)}, edgewise::cuda_backend());
}
