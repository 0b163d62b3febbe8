#include "core/machine/spilling.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <fstream>
#include <map>
#include <mutex>

#include "core/base/error.h"
#include "core/base/temporary_file.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

constexpr std::size_t page_bytes = 4096;
constexpr std::size_t smallest_spilled_bytes = std::size_t{64} << 10U;

struct Spill {
    std::mutex mutex;
    std::filesystem::path folder;
    std::atomic<std::int64_t> processes = 1;
    /// The address space, such as stacks, that was reserved but unused at the start.
    std::atomic<std::int64_t> idle_bytes = 0;
    std::map<void*, std::size_t> blocks;
};

/// Never destroyed, since blocks are freed until the process ends.
constinit std::atomic<Spill*> spill = nullptr;  // NOLINT(*-avoid-non-const-global-variables)

struct PrivateMemory {
    std::int64_t resident = 0;
    /// This includes blocks that have not been filled yet.
    std::int64_t reserved = 0;
};

PrivateMemory private_memory() {
    std::array<std::int64_t, 6> pages{};
    std::ifstream file("/proc/self/statm");
    for (auto& count : pages) file >> count;
    return {(pages[1] - pages[2]) * ::getpagesize(), pages[5] * ::getpagesize()};
}

std::int64_t own_limit() {
    const auto* state = spill.load();
    return total_memory_bytes() / (state != nullptr ? state->processes.load() : 1);
}

std::filesystem::path folder_of(Spill& state) {
    const std::scoped_lock lock(state.mutex);
    return state.folder;
}

}  // namespace

void spill_into(const std::filesystem::path& folder, std::int64_t processes) {
    static auto* const state = new Spill;
    std::ignore = total_memory_bytes();  // its first call reads files, and so allocates
    auto copy = folder;
    const auto memory = private_memory();
    state->processes = processes;
    if (spill.load() == nullptr) state->idle_bytes = memory.reserved - memory.resident;
    const std::scoped_lock lock(state->mutex);
    state->folder.swap(copy);
    spill = state;
}

std::int64_t bytes_before_spilling() {
    // The rest is for small blocks, and for the pages of files.
    constexpr std::int64_t enough_for_the_rest = std::int64_t{2} << 30U;
    const auto limit = own_limit();
    return limit - std::max(limit / 4, std::min(limit / 2, enough_for_the_rest));
}

bool should_spill(std::size_t bytes) {
    constexpr std::int64_t smallest_share = 128;
    const auto* state = bytes < smallest_spilled_bytes ? nullptr : spill.load();
    if (state == nullptr || bytes > SIZE_MAX / 4 ||
        std::int64_t(bytes) < own_limit() / smallest_share)
        return false;
    const auto memory = private_memory();
    return std::max(memory.resident, memory.reserved - state->idle_bytes) + std::int64_t(bytes) >
           bytes_before_spilling();
}

void* spilled_block(std::size_t bytes) {
    auto& state = *spill.load();
    const auto folder = folder_of(state);
    const auto refusal = [&](const std::string& reason) {
        return OutOfRoom(tr("Out of memory, and %1 more cannot be kept in %2: %3.",
                            readable_bytes(std::int64_t(bytes)), folder, reason));
    };
    if (std::int64_t(bytes) > room_to_spill())
        throw refusal(std::generic_category().message(ENOSPC));
    FileDescriptor file;
    try {
        file = TemporaryFile(folder).release();
    } catch (const Error&) {
        throw refusal(system_reason());
    }
    // Without its space on the disk, a write to the block could kill the process.
    if (const int error = ::posix_fallocate(file.get(), 0, off_t(bytes)); error != 0)
        throw refusal(std::generic_category().message(error));
    void* block = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
    if (block == MAP_FAILED) throw refusal(system_reason());
    ::madvise(block, bytes, MADV_HUGEPAGE);
    const std::scoped_lock lock(state.mutex);
    state.blocks.emplace(block, bytes);
    return block;
}

bool free_if_spilled(void* block) noexcept {
    if (block == nullptr || reinterpret_cast<std::uintptr_t>(block) % page_bytes != 0) return false;
    auto* state = spill.load();
    if (state == nullptr) return false;
    // The entry is freed after the lock is released, since freeing comes back here.
    const auto entry = [&] {
        const std::scoped_lock lock(state->mutex);
        return state->blocks.extract(block);
    }();
    if (entry) ::munmap(block, entry.mapped());
    return !entry.empty();
}

std::int64_t room_to_spill() {
    auto* state = spill.load();
    std::error_code unknown;
    const auto space =
        state != nullptr ? std::filesystem::space(folder_of(*state), unknown).available : 0;
    return unknown ? 0 : std::int64_t(space);
}

}  // namespace edgewise
