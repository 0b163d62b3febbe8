#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <vector>

namespace edgewise {

inline constexpr std::size_t huge_page_bytes = std::size_t{2} << 20U;

/// As `reserve`, but on huge pages where the system allows. They are first touched several times
/// faster, and scattered writes miss the TLB less.
template <typename T>
void reserve_on_huge_pages(std::vector<T>& values, std::size_t count) {
    if (count <= values.capacity()) return;
    std::vector<T> larger;
    larger.reserve(count);
    auto* bytes = reinterpret_cast<char*>(larger.data());
    const auto lead = -reinterpret_cast<std::uintptr_t>(bytes) % huge_page_bytes;
    if (count * sizeof(T) >= lead + huge_page_bytes)
        ::madvise(bytes + lead, count * sizeof(T) - lead, MADV_HUGEPAGE);
    larger.assign(values.begin(), values.end());
    values = std::move(larger);
}

}  // namespace edgewise
