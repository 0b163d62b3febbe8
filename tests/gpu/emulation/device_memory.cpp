#include "tests/gpu/emulation/device_memory.h"

#include <sanitizer/asan_interface.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>

#include "core/base/parallel.h"

namespace edgewise::emulation {
namespace {

/// A key covers whole pages. The page before an allocation holds its size.
const auto page_size = std::size_t(::getpagesize());

/// Negative if there are none.
int device_key() {
    static const int key = ::pkey_alloc(0, PKEY_DISABLE_ACCESS);
    return key;
}

std::size_t in_whole_pages(std::size_t bytes) {
    return divide_up(std::int64_t(bytes), std::int64_t(page_size)) * page_size;
}

void set_key(void* memory, std::size_t bytes, int key) {
    if (has_guarded_memory() &&
        ::pkey_mprotect(memory, in_whole_pages(bytes), PROT_READ | PROT_WRITE, key) != 0)
        std::abort();
}

}  // namespace

bool has_guarded_memory() {
    return device_key() >= 0;
}

void* allocate_device_memory(std::size_t bytes) {
    auto* start =
        static_cast<char*>(std::aligned_alloc(page_size, page_size + in_whole_pages(bytes)));
    if (start == nullptr) return nullptr;
    char* memory = start + page_size;
    std::memcpy(start, &bytes, sizeof(bytes));
    std::memset(memory, 0xFF, bytes);
    ASAN_POISON_MEMORY_REGION(start + sizeof(bytes), page_size - sizeof(bytes));
    ASAN_POISON_MEMORY_REGION(memory + bytes, in_whole_pages(bytes) - bytes);
    set_key(memory, bytes, device_key());
    return memory;
}

std::size_t free_device_memory(void* memory) {
    char* start = static_cast<char*>(memory) - page_size;
    std::size_t bytes = 0;
    std::memcpy(&bytes, start, sizeof(bytes));
    set_key(memory, bytes, 0);
    std::free(start);
    return bytes;
}

DeviceAccess::DeviceAccess() {
    if (!has_guarded_memory()) return;
    rights_before_ = ::pkey_get(device_key());
    ::pkey_set(device_key(), 0);
}

DeviceAccess::~DeviceAccess() {
    if (has_guarded_memory()) ::pkey_set(device_key(), rights_before_);
}

}  // namespace edgewise::emulation
