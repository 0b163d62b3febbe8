#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/base/parallel.h"

namespace edgewise {

inline constexpr std::size_t huge_page_bytes = std::size_t{2} << 20U;

/// Like `reserve`, but on huge pages where the system allows. The first touch is then several times
/// faster, and scattered writes cause fewer TLB misses.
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

/// Like `resize`, but on huge pages, which all threads fault in together.
template <typename T>
void resize_on_huge_pages(std::vector<T>& values, std::size_t count) {
    reserve_on_huge_pages(values, count);
    auto* unused = reinterpret_cast<char*>(values.data() + values.size());
    const auto bytes =
        static_cast<std::int64_t>((std::max(count, values.size()) - values.size()) * sizeof(T));
    constexpr std::int64_t small_page = 4096;
    parallel_for(bytes, 4 * huge_page_bytes, [=](std::int64_t begin, std::int64_t end) {
        for (auto at = begin; at < end; at += small_page) unused[at] = 0;
    });
    values.resize(count);
}

}  // namespace edgewise
