#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <source_location>
#include <span>

// A GPU made of host threads and fibers, on which the tests run the sources in gpu/ unchanged.
// A stream is a thread with a queue. A kernel's threads are fibers that run, in a random order,
// until a shuffle, an atomic or a barrier stops them.
namespace edgewise::emulation {

/// Change them only while no stream has work.
struct Settings {
    int gpus = 1;
    std::int64_t memory_bytes = std::int64_t{4} << 30U;
    /// For tensors, which the host computes at once: calls to the default stream wait for it.
    bool default_stream_blocks = true;
    /// Streams pause at random before their work.
    bool delays = false;
    std::function<void(std::span<float>)> sum_over_ranks = [](std::span<float>) {};

    /// From then on, kernels cannot be launched.
    std::int64_t launches_until_failure = INT64_MAX;
    /// Sums over ranks then never end, and NCCL reports an error.
    bool has_lost_a_rank = false;

    /// To show that the tests notice: the barrier on this line, or these streams' waits for events,
    /// are passed over.
    std::uint_least32_t ignored_barrier = 0;
    bool default_stream_ignores_waits = false;
    bool other_streams_ignore_waits = false;
};
extern Settings settings;

/// What one host thread has asked of the GPU.
struct Counts {
    /// Kernels, including one for each of LibTorch's operators.
    std::int64_t launches = 0;
    /// Waits for a stream to run out of work. A wait for an event is not one if the default stream
    /// has been given later kernels.
    std::int64_t waits = 0;
    std::int64_t uploaded_bytes = 0;
    std::int64_t downloaded_bytes = 0;
    /// The part of those two that was copied from or to memory that is not pinned.
    std::int64_t pageable_bytes = 0;
};
extern constinit thread_local Counts counts;

/// Counts a launch, and returns whether the GPU still works.
bool may_launch();

/// The lines of the barriers that kernels have reached.
extern std::set<std::uint_least32_t> barrier_lines;

class HostStream;
/// Null is the default stream.
void enqueue(HostStream* stream, std::function<void()> work);

/// Runs `thread` for every thread of every block.
void run_grid(unsigned blocks_along, unsigned blocks_across, unsigned threads,
              const std::function<void()>& thread);

/// For those threads. It ends the process if only some of a warp or block make the call.
const std::array<unsigned, 32>& exchange_in_warp(unsigned value);
void wait_for_block(std::uint_least32_t line);
void give_way();

}  // namespace edgewise::emulation
