#include "core/engine/device/placement.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/text.h"

namespace edgewise {

std::string Placement::name() const {
    return memory_name(graph) + "-" + memory_name(features) + (on_gpu ? "-cuda" : "-cpu");
}

std::vector<Stage> Placement::stages() const {
    std::vector list{Stage::Targets};
    bool copy_is_due = on_gpu;
    for (const auto& [stage, memory] :
         {std::pair(Stage::Sample, graph), {Stage::Fetch, features}}) {
        if (memory != Memory::Cpu && std::exchange(copy_is_due, false)) list.push_back(Stage::Copy);
        list.push_back(stage);
    }
    if (copy_is_due) list.push_back(Stage::Copy);
    return list;
}

std::string Placement::describe_stages() const {
    std::vector<std::string> titles;
    for (const auto stage : stages()) titles.push_back(stage_title(stage));
    return join(titles, " ► ");
}

std::span<const Placement> all_placements() {
    using enum Memory;
    static constexpr std::array<Placement, 6> modes{{{Cpu, Cpu, false},
                                                     {Cpu, Cpu, true},
                                                     {Cpu, Pinned, true},
                                                     {Pinned, Pinned, true},
                                                     {Cuda, Pinned, true},
                                                     {Cuda, Cuda, true}}};
    return modes;
}

Placement placement_named(const std::string& name) {
    return *std::ranges::find(all_placements(), name, &Placement::name);
}

std::string memory_name(Memory memory) {
    return std::array{"cpu", "pinned", "cuda"}.at(std::size_t(memory));
}

std::string stage_title(Stage stage) {
    return std::array{tr("targets"), tr("sample"), tr("fetch"), tr("copy")}.at(std::size_t(stage));
}

}  // namespace edgewise
