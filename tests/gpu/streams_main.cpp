#include <iostream>

#include "core/base/parallel.h"
#include "gpu/check/loading.h"
#include "tests/gpu/emulation/emulation.h"

// Every mode's pipeline on streams that run late at random. It is built for ThreadSanitizer, which
// needs all code to be built for it, and so has neither Qt nor LibTorch. With "compute" or
// "transfer", that stream's waits are passed over, and it should fail.
int main(int argc, char** argv) try {
    using namespace edgewise;
    const std::string_view careless_stream = argc > 1 ? argv[1] : "";
    emulation::settings.default_stream_blocks = false;
    emulation::settings.delays = true;
    emulation::settings.default_stream_ignores_waits = careless_stream == "compute";
    emulation::settings.other_streams_ignore_waits = careless_stream == "transfer";
    set_thread_count(1);

    const auto gpu = edgewise_gpu_driver()->open(0);
    const gpu_check::LoadingCheck check(*gpu, {600, 3000, 5}, 12);
    int count = 0;
    for (auto work : gpu_check::mode_cases()) {
        work.sampler.neighbors = {3, 3};
        work.blocks.layers = 2;
        work.threads = 1 + count % 2;
        work.prefetch = count++ % 3;
        const auto [name, fault, milliseconds, peak_bytes] =
            check.check(work, work.overlap ? 10 : 3);
        std::cout << name << ": " << (fault.empty() ? "right" : fault) << '\n';
        if (!fault.empty()) return 1;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
