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

    /// To show that the tests notice: the barrier on this line, or these streams' waits for events,
    /// are passed over.
    std::uint_least32_t ignored_barrier = 0;
    bool default_stream_ignores_waits = false;
    bool other_streams_ignore_waits = false;
};
extern Settings settings;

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
