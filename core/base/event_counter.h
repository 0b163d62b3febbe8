#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/file_descriptor.h"

namespace edgewise {

enum class CountedEvent : std::uint8_t { LastLevelCacheMisses, PageFaults };

/// Counts user-mode events in all existing threads of this process, from construction onwards.
class EventCounter {
public:
    explicit EventCounter(CountedEvent event);

    /// Empty if the processor, a hypervisor or the kernel's settings do not allow counting, or if
    /// the kernel multiplexed the counter with other events.
    std::optional<std::int64_t> count() const;

private:
    std::vector<FileDescriptor> counters_;
};

}  // namespace edgewise
