#pragma once

#include <cstddef>

// Memory that starts as NaNs and -1s, and whose bounds sanitizers watch. Where the processor has
// protection keys, host code that touches it faults, as it would on a real GPU.
namespace edgewise::emulation {

bool has_guarded_memory();

/// Null if there is no room.
void* allocate_device_memory(std::size_t bytes);
/// Returns how many bytes it had.
std::size_t free_device_memory(void* memory);

/// While one lives, its thread may touch that memory.
class DeviceAccess {
public:
    DeviceAccess();
    DeviceAccess(const DeviceAccess&) = delete;
    DeviceAccess& operator=(const DeviceAccess&) = delete;
    ~DeviceAccess();

private:
    int rights_before_ = 0;
};

}  // namespace edgewise::emulation
