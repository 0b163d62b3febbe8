#pragma once

#include <cstdint>
#include <filesystem>

// Lets a process work on more data than it may hold. Once it has used most of its memory, each
// further large block is a mapped temporary file, whose pages the system can write out and reclaim.
// The code that uses a block cannot tell, so results never depend on the memory.
namespace edgewise {

/// Nothing spills before this is called. `processes` share the machine's memory equally.
void spill_into(const std::filesystem::path& folder, std::int64_t processes = 1);

/// Whether a new block of this size should be a file.
bool should_spill(std::size_t bytes);
/// A zeroed block that starts on a page. Throws OutOfRoom if the disk is full.
void* spilled_block(std::size_t bytes);
/// Does nothing, and returns false, for a block from anywhere else.
bool free_if_spilled(void* block) noexcept;

/// How much a process may hold before it starts to spill.
std::int64_t bytes_before_spilling();
/// The free space where blocks spill to, or 0 if they may not.
std::int64_t room_to_spill();

}  // namespace edgewise
