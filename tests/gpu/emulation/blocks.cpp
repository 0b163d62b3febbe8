#include <cuda_runtime.h>

#include <algorithm>
#include <boost/context/fiber.hpp>
#include <cstdio>
#include <numeric>
#include <vector>

#include "core/base/random.h"

// NOLINTNEXTLINE(readability-identifier-naming): CUDA's names
constinit thread_local dim3 threadIdx, blockIdx, gridDim;

namespace edgewise::emulation {

std::set<std::uint_least32_t> barrier_lines;

namespace {

using Fiber = boost::context::fiber;
constexpr unsigned lanes = 32;

[[noreturn]] void report_divergence(const char* what) {
    std::fprintf(stderr, "Only some threads of block %u have reached a %s.\n", blockIdx.x, what);
    std::abort();
}

/// Runs one block at a time. Each stream's thread has one, whose fibers serve all its kernels.
class BlockRunner {
public:
    enum class State : std::uint8_t { Ready, AtExchange, AtBarrier, Done };

    BlockRunner() noexcept { threads_.reserve(1024); }
    BlockRunner(const BlockRunner&) = delete;
    BlockRunner& operator=(const BlockRunner&) = delete;
    ~BlockRunner() {
        body_ = nullptr;
        for (auto& thread : threads_) thread.fiber = std::move(thread.fiber).resume();
    }

    std::vector<unsigned> shuffled(unsigned count) {
        std::vector<unsigned> order(count);
        std::iota(order.begin(), order.end(), 0);
        random_.shuffle(std::span(order));
        return order;
    }

    void run(unsigned count, const std::function<void()>& body) {
        body_ = &body;
        while (threads_.size() < count) add_thread();
        exchanged_.resize(count / lanes);
        const auto first = threads_.begin();
        const auto in_state = [&](State state) {
            return std::ranges::count(first, first + count, state, &Thread::state);
        };
        do {
            std::for_each(first, first + count,
                          [](Thread& thread) { thread.state = State::Ready; });
            // A warp runs as far ahead of the others as it can.
            while (in_state(State::Ready) > 0) {
                for (const auto warp : shuffled(count / lanes)) run_warp(warp);
            }
            if (in_state(State::AtBarrier) % count != 0) report_divergence("barrier");
        } while (first->state == State::AtBarrier);
    }

    void stop(State state, unsigned offer = 0) {
        auto& thread = threads_[threadIdx.x];
        thread.state = state;
        thread.offer = offer;
        thread.runner = std::move(thread.runner).resume();
    }

    const std::array<unsigned, lanes>& exchanged() const { return exchanged_[threadIdx.x / lanes]; }

private:
    struct Thread {
        Fiber fiber;
        Fiber runner;
        State state = State::Done;
        unsigned offer = 0;
    };

    void add_thread() {
        auto& thread = threads_.emplace_back();
        thread.fiber = Fiber([this, &thread](Fiber&& runner) {
            thread.runner = std::move(runner);
            while (body_ != nullptr) {
                (*body_)();
                stop(State::Done);
            }
            return std::move(thread.runner);
        });
    }

    /// Until it ends, reaches a barrier or gives way.
    void run_warp(unsigned warp) {
        const auto first = threads_.begin() + warp * lanes;
        const auto in_state = [&](State state) {
            return std::ranges::count(first, first + lanes, state, &Thread::state);
        };
        for (;;) {
            const auto scrambler = unsigned(random_.below(lanes));
            for (unsigned turn = 0; turn < lanes; ++turn) {
                auto& thread = first[turn ^ scrambler];
                threadIdx.x = warp * lanes + (turn ^ scrambler);
                if (thread.state == State::Ready) thread.fiber = std::move(thread.fiber).resume();
            }
            const auto exchanging = in_state(State::AtExchange);
            if (exchanging == 0 || in_state(State::Ready) > 0) return;
            if (exchanging < lanes) report_divergence("shuffle");
            for (unsigned lane = 0; lane < lanes; ++lane) {
                exchanged_[warp][lane] = first[lane].offer;
                first[lane].state = State::Ready;
            }
        }
    }

    const std::function<void()>* body_ = nullptr;
    /// Its room is reserved, since each fiber refers to its own entry.
    std::vector<Thread> threads_;
    std::vector<std::array<unsigned, lanes>> exchanged_;
    RandomStream random_{RandomKey()};
};

thread_local BlockRunner block_runner;

}  // namespace

void run_grid(unsigned blocks_along, unsigned blocks_across, unsigned threads,
              const std::function<void()>& thread) {
    gridDim = {blocks_along, blocks_across};
    for (const auto block : block_runner.shuffled(blocks_along * blocks_across)) {
        blockIdx = {block % blocks_along, block / blocks_along};
        block_runner.run(threads, thread);
    }
}

const std::array<unsigned, lanes>& exchange_in_warp(unsigned value) {
    block_runner.stop(BlockRunner::State::AtExchange, value);
    return block_runner.exchanged();
}

void wait_for_block(std::uint_least32_t line) {
    if (threadIdx.x == 0) barrier_lines.insert(line);
    if (line != settings.ignored_barrier) block_runner.stop(BlockRunner::State::AtBarrier);
}

void give_way() {
    block_runner.stop(BlockRunner::State::Ready);
}

}  // namespace edgewise::emulation
