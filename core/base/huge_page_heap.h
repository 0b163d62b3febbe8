#pragma once

#include <cstdint>

namespace edgewise {

/// While this object lives, `malloc` on the main thread serves up to `bytes` from huge pages and
/// reuses freed memory. Use it around a library that would otherwise spend its time on page faults.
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
