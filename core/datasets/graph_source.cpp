#include <xxhash.h>

#include <set>

#include "core/datasets/array_import.h"
#include "core/datasets/mesh_folder.h"
#include "core/datasets/recognize.h"
#include "core/datasets/split_arrays.h"
#include "core/datasets/table_import.h"

namespace edgewise {
namespace {

void add_split_files(RawGraph& graph, const std::vector<InputFile>& files, bool ids_are_places,
                     const Progress& progress) {
    for (const auto& file : files) {
        const auto splits = read_split_arrays(arrays_in(file, progress), graph.node_count);
        if (!splits.empty() && !ids_are_places) {
            throw InputError(
                tr("%1 goes by the nodes' numbers, but their IDs are not the numbers from 0.",
                   file.path()),
                tr("Give the split as a table of IDs, or name the tables one by one."));
        }
        graph.splits.insert(graph.splits.end(), splits.begin(), splits.end());
    }
}

}  // namespace

std::string GraphSource::format() const {
    if (!graph) return tr("Tables");
    return tables.empty() ? graph->format : tr("%1, with tables", graph->format);
}

std::string GraphSource::stamp() const {
    std::set<std::string> stamps;
    for (const auto* files : {&tables.found, &split_files, graph ? &graph->files : &split_files}) {
        for (const auto& file : *files) stamps.insert(file.stamp());
    }
    for (const auto& [file, choice] : tables.named) stamps.insert(file.stamp());
    auto listing = join(stamps, "");
    // Meshes come in thousands.
    if (!graph || !is_mesh_file(graph->files.front())) return listing;
    return substitute("%1 files, %2", {to_text(stamps.size()),
                                       to_text(XXH3_64bits(listing.data(), listing.size()))});
}

RawGraph GraphSource::read(const Progress& progress) const {
    // Planned first, so that a fault in the plan does not wait for a large graph.
    const bool has_tables = !tables.empty();
    const auto plan = has_tables ? plan_tables(tables, request, progress) : TablePlan();
    if (plan.fault) throw InputError(*plan.fault);
    auto raw = graph ? graph->read(progress) : RawGraph();
    if (has_tables)
        read_tables(plan, raw, graph ? graph->files.front().path() : request.path, progress);
    if (raw.splits.empty())
        add_split_files(raw, split_files, graph || raw.node_names.empty(), progress);
    return raw;
}

}  // namespace edgewise
