#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace edgewise {

/// A row of the GPU's cache has its values, its node and the time of its last use.
constexpr std::int64_t gpu_cache_row_bytes(std::int64_t width) {
    return 4 * width + 8;
}

/// Pinned memory is the host's, locked so that GPU kernels can read it across the bus.
enum class Memory : std::uint8_t { Cpu, Pinned, Cuda };

/// What a batch passes through before the model sees it. Those after the copy run on the GPU.
enum class Stage : std::uint8_t { Targets, Sample, Fetch, Copy };

/// Where the graph and the features lie, and where the model computes.
struct Placement {
    Memory graph = Memory::Cpu;
    Memory features = Memory::Cpu;
    bool on_gpu = false;

    /// Such as "cpu-pinned-cuda".
    std::string name() const;
    /// The copy comes just before the first stage whose data is not the CPU's, or else last.
    std::vector<Stage> stages() const;
    /// Such as "targets ► sample ► copy ► fetch".
    std::string describe_stages() const;

    bool operator==(const Placement&) const = default;
};

/// The six modes, by how much of the work the GPU does.
std::span<const Placement> all_placements();
/// The name must be that of one of them.
Placement placement_named(const std::string& name);

std::string memory_name(Memory memory);
std::string stage_title(Stage stage);

/// How a GPU kernel shares the edges out among its warps.
enum class Mapping : std::uint8_t {
    /// A row each, except that hubs are split.
    Vertex,
    /// Equally many each, whatever the rows.
    Edge,
};

inline Mapping mapping_named(const std::string& name) {
    return name == "edge" ? Mapping::Edge : Mapping::Vertex;
}

}  // namespace edgewise
