#include <xxhash.h>

#include <algorithm>
#include <set>

#include "core/datasets/array_files.h"
#include "core/datasets/mesh_folder.h"
#include "core/datasets/recognize.h"
#include "core/datasets/split_arrays.h"
#include "core/datasets/table_import.h"
#include "core/datasets/typed_tables.h"

namespace edgewise {
namespace {

/// Whether the numbers in a split can only mean the nodes' places.
bool goes_by_places(const RawGraph& graph, const GraphSource& source) {
    if (graph.node_types.size() > 1) return source.graph.has_value();
    return graph.node_names.empty() || source.tables.has_graph ||
           (source.graph && !parse_integer(graph.node_names[0]));
}

void add_split_files(RawGraph& graph, const GraphSource& source, const Progress& progress) {
    for (const auto& files : source.split_files) {
        const auto& name = files.front().path();
        const auto splits = read_split_arrays(arrays_in(files, name, progress), graph.node_count);
        if (splits.empty()) graph.notes.push_back(tr("%1 was not used.", name.filename()));
        if (!splits.empty() && !goes_by_places(graph, source)) {
            throw InputError(
                tr("%1 goes by the nodes' numbers, but their IDs are not the numbers from 0.",
                   name),
                tr("Give the split as a table of IDs, or name the tables one by one."));
        }
        graph.splits.insert(graph.splits.end(), splits.begin(), splits.end());
    }
}

RawGraph read_with(const TableFiles& tables, const GraphSource& source, const Progress& progress) {
    // Planned first, so that a fault in the plan does not wait for a large graph.
    const auto plan = tables.empty() ? TablePlan() : plan_tables(tables, source.request, progress);
    if (plan.fault) throw InputError(*plan.fault);
    const auto& graph = source.graph;
    if (!graph && plan.is_heterogeneous())
        return read_typed_tables(plan, source.request.path, progress);
    auto raw = graph ? graph->read(progress) : RawGraph();
    if (!tables.empty() && (plan.is_heterogeneous() || raw.node_types.size() > 1)) {
        throw InputError(
            tr("%1 mixes tables with another format, which a heterogeneous graph cannot.",
               source.request.path),
            tr("Give all of it as tables, or as arrays. A column of types can be left out with "
               "--ignore."));
    }
    if (tables.empty()) return raw;
    read_tables(plan, raw, graph ? graph->files.front().path() : source.request.path, progress);
    for (auto& type : raw.node_types) type.has_labels = raw.classes > 0;
    return raw;
}

RawGraph read_graph_and_tables(const GraphSource& source, const Progress& progress) {
    for (auto tables = source.tables;;) {
        try {
            return read_with(tables, source, progress);
        } catch (const LateHeader& header) {
            tables.with_late_header.insert(header.file);
        }
    }
}

/// Rows that each have a single 1 are how many programs store classes.
void decode_one_hot_labels(RawGraph& graph) {
    if (!graph.multi_label) return;
    std::vector<std::int32_t> classes;
    for (NodeId node = 0; node < graph.node_count; ++node) {
        const auto row = graph.labels().of(node);
        if (row[0] != unlabelled && std::ranges::count(row, 1) != 1) return;
        const auto place = static_cast<std::int32_t>(std::ranges::find(row, 1) - row.begin());
        classes.push_back(row[0] == unlabelled ? unlabelled : place);
    }
    graph.label_values = std::move(classes);
    graph.multi_label = false;
    graph.notes.push_back(tr("Each node has exactly one of the labels, so they are its class."));
}

}  // namespace

std::string GraphSource::format() const {
    if (!graph) return tr("Tables");
    return tables.empty() ? graph->format : tr("%1, with tables", graph->format);
}

std::vector<InputFile> GraphSource::files() const {
    auto all = tables.found;
    for (const auto& [file, choice] : tables.named) all.push_back(file);
    for (const auto& group : split_files) all.insert(all.end(), group.begin(), group.end());
    if (graph) all.insert(all.end(), graph->files.begin(), graph->files.end());
    return all;
}

std::string GraphSource::stamp() const {
    std::set<std::string> stamps;
    for (const auto& file : files()) stamps.insert(file.stamp());
    auto listing = join(stamps, "");
    // Meshes come in thousands.
    if (!graph || !is_mesh_file(graph->files.front())) return listing;
    return substitute("%1 files, %2", {to_text(stamps.size()),
                                       to_text(XXH3_64bits(listing.data(), listing.size()))});
}

RawGraph GraphSource::read(const Progress& progress) const {
    auto raw = read_graph_and_tables(*this, progress);
    if (raw.splits.empty()) add_split_files(raw, *this, progress);
    decode_one_hot_labels(raw);
    for (const auto& file : unused) raw.notes.push_back(tr("%1 was not used.", file.name()));
    return raw;
}

}  // namespace edgewise
