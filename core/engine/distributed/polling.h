#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

namespace edgewise {

/// Polls with sleeps. MPI's own waits spin, which takes a core from the sampler and server threads.
void poll_until(const auto& is_done) {
    for (int tries = 0; !is_done(); tries = tries < 200 ? tries + 1 : tries - 1) {
        // A failed test also makes MPI progress, so test twice between sleeps.
        if (tries % 2 == 1) std::this_thread::sleep_for(std::chrono::microseconds(20 + 2 * tries));
    }
}

}  // namespace edgewise
