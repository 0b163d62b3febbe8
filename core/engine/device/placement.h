#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace edgewise {

/// Each row of the GPU cache stores its values, its node ID and the time of its last use.
constexpr std::int64_t gpu_cache_row_bytes(std::int64_t width) {
    return 4 * width + 8;
}

/// Pinned memory is host memory that is page-locked, so that GPU kernels can read it over the bus.
enum class Memory : std::uint8_t { Cpu, Pinned, Cuda };

/// The stages of loading a batch. Those that come after the copy run on the GPU.
enum class Stage : std::uint8_t { Targets, Sample, Fetch, Copy };

/// Where the graph and the features are stored, and where the model runs.
struct Placement {
    Memory graph = Memory::Cpu;
    Memory features = Memory::Cpu;
    bool on_gpu = false;

    /// Such as "cpu-pinned-cuda".
    std::string name() const;
    /// The copy to the GPU comes just before the first stage that reads pinned or GPU memory, or
    /// last if there is no such stage.
    std::vector<Stage> stages() const;
    /// Such as "targets ► sample ► copy ► fetch".
    std::string describe_stages() const;

    bool operator==(const Placement&) const = default;
};

/// The six placements, ordered by how much of the work the GPU does.
std::span<const Placement> all_placements();
/// The name must be that of one of `all_placements`.
Placement placement_named(const std::string& name);

std::string memory_name(Memory memory);
std::string stage_title(Stage stage);

/// How a GPU kernel divides the edges among its warps.
enum class Mapping : std::uint8_t {
    /// One row for each warp, except that high-degree rows are split.
    Vertex,
    /// The same number of edges for each warp, regardless of rows.
    Edge,
};

inline Mapping mapping_named(const std::string& name) {
    return name == "edge" ? Mapping::Edge : Mapping::Vertex;
}

}  // namespace edgewise
