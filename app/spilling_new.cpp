// The programs' operator new, through which any large container can spill to disk. The libraries
// for Python leave the allocator alone. The other forms of new and delete call these.

#include <cstdlib>
#include <new>

#include "core/machine/spilling.h"

// NOLINTBEGIN(*-no-malloc, *-inconsistent-declaration-parameter-name)
void* operator new(std::size_t bytes) {
    if (edgewise::should_spill(bytes)) return edgewise::spilled_block(bytes);
    void* block = std::malloc(bytes == 0 ? 1 : bytes);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

void operator delete(void* block) noexcept {
    if (!edgewise::free_if_spilled(block)) std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    ::operator delete(block);
}
// NOLINTEND(*-no-malloc, *-inconsistent-declaration-parameter-name)
