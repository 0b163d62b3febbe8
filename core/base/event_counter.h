#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/file_descriptor.h"

namespace edgewise {

enum class CountedEvent : std::uint8_t { LastLevelCacheMisses, PageFaults };

/// Counts an event from now on, in user mode, in all the threads that this process has.
class EventCounter {
public:
    explicit EventCounter(CountedEvent event);

    /// Empty if the processor, a hypervisor or the kernel's settings do not allow it, or if the
    /// counter had to be shared with others.
    std::optional<std::int64_t> count() const;

private:
    std::vector<FileDescriptor> counters_;
};

}  // namespace edgewise
