#pragma once

#include <cstdint>

namespace edgewise {

/// While one lives, the main thread's `malloc` serves up to this many bytes from huge pages, and
/// reuses what is freed. It is for a library that would otherwise spend its time on page faults.
class HugePageHeap {
public:
    explicit HugePageHeap(std::int64_t bytes);
    HugePageHeap(const HugePageHeap&) = delete;
    HugePageHeap& operator=(const HugePageHeap&) = delete;
    ~HugePageHeap();

private:
    bool is_in_use_;
};

}  // namespace edgewise
