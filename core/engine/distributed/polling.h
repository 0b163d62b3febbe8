#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

namespace edgewise {

/// MPI's own waiting spins, which takes a core from the threads that sample and serve.
void poll_until(const auto& is_done) {
    for (int tries = 0; !is_done(); tries = tries < 200 ? tries + 1 : tries - 1) {
        // A test that fails moves messages along, so the next one may succeed.
        if (tries % 2 == 1) std::this_thread::sleep_for(std::chrono::microseconds(20 + 2 * tries));
    }
}

}  // namespace edgewise
