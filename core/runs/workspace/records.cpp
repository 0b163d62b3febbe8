#include "core/runs/workspace/records.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"

namespace edgewise {
namespace {

constexpr std::array<std::string_view, 7> run_state_names = {
    "queued", "running", "finished", "failed", "cancelled", "lost", "stalled"};

}  // namespace

std::string state_name(RunState state) {
    return std::string(run_state_names.at(static_cast<std::size_t>(state)));
}

RunState state_named(const std::string& name) {
    const auto* found = std::ranges::find(run_state_names, name);
    if (found == run_state_names.end()) throw Error(tr("A run has the unknown state '%1'.", name));
    return static_cast<RunState>(found - run_state_names.begin());
}

std::vector<RunId> ids_of(std::span<const RunRecord> runs) {
    std::vector<RunId> ids(runs.size());
    std::ranges::transform(runs, ids.begin(), &RunRecord::id);
    return ids;
}

std::vector<std::string> names_of(std::span<const RunRecord> runs) {
    std::vector<std::string> names(runs.size());
    std::ranges::transform(runs, names.begin(), &RunRecord::name);
    return names;
}

}  // namespace edgewise
