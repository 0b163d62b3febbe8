#include "core/runs/workspace/outputs.h"

#include <algorithm>
#include <array>
#include <climits>
#include <map>

#include "core/runs/workspace/source_files.h"

namespace edgewise {
namespace {

namespace fs = std::filesystem;

/// A workspace's folder may hold the user's own files too.
constexpr std::array workspace_entries = {
    "workspace.db", "workspace.db-wal", "workspace.db-shm", "workspace.db-journal",
    "runs.lock",    "datasets",         "model-sources",    "runs"};

/// The absolute path with all links resolved, even if the last link's target does not exist yet.
fs::path final_place(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code error;
    auto place = fs::absolute(path);
    for (int links = 0; links < most_links; ++links) {
        if (auto plain = fs::weakly_canonical(place, error); !error) place = std::move(plain);
        if (!place.has_filename()) place = place.parent_path();
        const auto target = fs::read_symlink(place, error);
        if (error) break;
        place = place.parent_path() / target;
    }
    return place;
}

/// Whether `place` is `other` under any name, or lies inside it.
bool is_or_lies_in(fs::path place, const fs::path& other) {
    for (std::error_code missing; place.has_relative_path(); place = place.parent_path()) {
        if (place == other || fs::equivalent(place, other, missing)) return true;
    }
    return false;
}

bool has_other_hard_links(const fs::path& place) {
    std::error_code error;
    return fs::is_regular_file(place, error) && fs::hard_link_count(place, error) > 1;
}

bool belongs_to_workspace(const fs::path& place, const fs::path& root) {
    // Large datasets are often moved to another disk, and linked to.
    const int deepest = has_other_hard_links(place) ? INT_MAX : 0;
    return std::ranges::any_of(workspace_entries, [&](const char* name) {
        if (is_or_lies_in(place, final_place(root / name))) return true;
        std::error_code error;
        for (fs::recursive_directory_iterator entry(root / name, error), end;
             !error && entry != end; entry.increment(error)) {
            if (entry.depth() >= deepest) entry.disable_recursion_pending();
            if (is_or_lies_in(place, entry->path())) return true;
        }
        return false;
    });
}

/// The workspace that `place` belongs to: the open one, or any other in a parent folder.
std::optional<fs::path> workspace_with(const fs::path& place, const Workspace& open) {
    if (belongs_to_workspace(place, open.root())) return open.root();
    for (auto entry = place; entry.has_relative_path(); entry = entry.parent_path()) {
        if (std::ranges::count(workspace_entries, entry.filename()) > 0 &&
            Workspace::exists_in(entry.parent_path()))
            return entry.parent_path();
    }
    return std::nullopt;
}

void spare_sources(const Workspace& workspace, const Outputs& outputs, const fs::path& path) {
    const auto place = final_place(path);
    const auto is_replaced = [&](const fs::path& file) {
        return is_or_lies_in(final_place(file), place);
    };
    const auto datasets = workspace.datasets().list().datasets;
    for (const auto& dataset : datasets) {
        if (!reads_file(dataset.source, dataset.source_stamp, is_replaced)) continue;
        throw InputError(
            tr("Writing %1 would replace a source file of the dataset '%2'.", path, dataset.name),
            tr("Choose another name."));
    }
    for (const auto& graph : outputs.graphs) {
        std::error_code not_a_path;
        ImportRequest request;
        request.path = fs::canonical(graph, not_a_path);
        const auto is_imported = [&](const DatasetInfo& dataset) {
            return dataset.source.path == request.path;
        };
        if (not_a_path || std::ranges::any_of(datasets, is_imported) ||
            !reads_file(request, {}, is_replaced))
            continue;
        throw InputError(tr("Writing %1 would replace a file of the graph %2.", path, graph),
                         tr("Choose another name."));
    }
}

}  // namespace

void check_outputs(const Workspace& workspace, const Outputs& outputs) {
    std::map<fs::path, fs::path> earlier;
    std::vector<fs::path> linked;
    for (const auto& path : outputs.paths) {
        if (path.empty()) continue;
        const auto place = final_place(path);
        const auto twin = std::ranges::find_if(
            linked, [&](const fs::path& other) { return is_or_lies_in(place, other); });
        if (const auto same = earlier.find(twin != linked.end() ? *twin : place);
            same != earlier.end()) {
            throw InputError(tr("The outputs %1 and %2 are the same file.", same->second, path),
                             tr("They need a file each."));
        }
        earlier[place] = path;
        if (has_other_hard_links(place)) linked.push_back(place);

        if (const auto root = workspace_with(place, workspace)) {
            throw InputError(tr("%1 is part of the workspace %2.", path, *root),
                             tr("Write somewhere else."));
        }
        if (std::error_code unreachable; !fs::exists(place, unreachable)) continue;
        if (!outputs.is_experiment && lowercase(place.extension().string()) == ".toml") {
            throw InputError(tr("Writing %1 would replace an experiment's settings.", path),
                             tr("Choose another name."));
        }
        spare_sources(workspace, outputs, path);
    }
}

}  // namespace edgewise
