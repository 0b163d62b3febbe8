#pragma once

#include <chrono>
#include <ctime>

namespace edgewise {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

    /// Returns the elapsed seconds and restarts the stopwatch.
    double lap() {
        const auto previous = start_;
        start_ = Clock::now();
        return std::chrono::duration<double>(start_ - previous).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// The processor time that this thread has used.
inline double thread_cpu_seconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
}

inline double unix_seconds() {
    const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration<double>(since_epoch).count();
}

}  // namespace edgewise
