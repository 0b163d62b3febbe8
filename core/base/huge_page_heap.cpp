#include "core/base/huge_page_heap.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "core/base/huge_pages.h"

namespace edgewise {

// Only the main thread qualifies: the other threads' arenas are too small for large blocks.
HugePageHeap::HugePageHeap(std::int64_t bytes)
    : is_in_use_(::gettid() == ::getpid() && bytes > (64 << 20)) {
    if (!is_in_use_) return;
    ::mallopt(M_MMAP_MAX, 0);
    ::mallopt(M_TRIM_THRESHOLD, -1);
    // Grow the heap and mark it for huge pages. Untouched pages cost nothing.
    const auto size = static_cast<std::size_t>(bytes) / huge_page_bytes * huge_page_bytes;
    void* room = std::aligned_alloc(huge_page_bytes, size);
    if (room != nullptr) ::madvise(room, size, MADV_HUGEPAGE);
    std::free(room);
}

HugePageHeap::~HugePageHeap() {
    if (!is_in_use_) return;
    // glibc's defaults.
    ::mallopt(M_MMAP_MAX, 65'536);
    ::mallopt(M_TRIM_THRESHOLD, 128 << 10);
    ::malloc_trim(0);
}

}  // namespace edgewise
