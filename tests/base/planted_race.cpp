// Shows that ThreadSanitizer sees into parallel loops, so that its silence means something.

#include <chrono>
#include <thread>

#include "core/base/parallel.h"

int main() {
    std::int64_t total = 0;
    edgewise::set_thread_count(2);
    edgewise::parallel_for(100, 1, [&](std::int64_t piece, std::int64_t) {
        total += piece;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    });
    return total > 0 ? 0 : 1;
}
