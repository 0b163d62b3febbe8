#include "core/learning/training/threads.h"

#include <ATen/Parallel.h>

#include <thread>
#include <vector>

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace edgewise {

void use_threads(int count) {
    // LibTorch would wait for ever for a thread that it has failed to start.
    try {
        std::vector<std::jthread> trial(count - 1);
        for (auto& thread : trial) thread = std::jthread([] {});
    } catch (const std::system_error& error) {
        throw cannot_start_threads(count, error);
    }
    at::set_num_threads(count);
    set_thread_count(count);
}

}  // namespace edgewise
