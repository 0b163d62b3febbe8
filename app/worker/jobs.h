#pragma once

#include <sys/prctl.h>

#include <csignal>
#include <iostream>

#include "core/base/json.h"
#include "core/engine/ops/device.h"
#include "core/machine/memory.h"

// What a worker does for a run, whether it is a program of its own or runs inside Python.
namespace edgewise {

/// Predicts if the command line asks for that, and otherwise trains. Returns the exit status.
int run_job(std::span<char*> words, const GpuBackend& gpus);

/// LLVM's OpenMP keeps a file in /dev/shm to detect a second copy of itself, and removes it only on
/// an orderly exit. Workers end abruptly, so remove the file as soon as OpenMP has started.
void remove_openmp_registration();

/// The worker's side of `ask_worker`.
template <typename Request, typename Answer>
int answer(std::string_view request, std::string_view prefix,
           Answer (*work)(const Request&, const GpuBackend&), const GpuBackend& gpus) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    volunteer_for_oom_killer();
    const auto result = work(Json::parse(request).get<Request>(), gpus);
    std::cout << prefix << json_text(result) << '\n' << std::flush;
    return 0;
}

}  // namespace edgewise
