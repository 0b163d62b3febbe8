#include <xxhash.h>

#include <algorithm>
#include <set>

#include "core/data/formats/graph_document.h"
#include "core/data/formats/text_reader.h"
#include "core/data/layouts/array_files.h"
#include "core/data/layouts/mesh_folder.h"
#include "core/data/layouts/split_arrays.h"
#include "core/data/library/disk_check.h"
#include "core/data/library/recognize.h"
#include "core/data/library/source_stamps.h"
#include "core/data/store/dataset_splits.h"
#include "core/data/tables/dropped_nodes.h"
#include "core/data/tables/file_kinds.h"
#include "core/data/tables/label_copies.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/table_import.h"
#include "core/data/tables/typed_tables.h"

namespace edgewise {
namespace {

/// Whether the numbers in a split file can only be node indices, rather than the user's own IDs.
bool split_uses_node_indices(const RawGraph& graph, const GraphSource& source) {
    if (graph.node_types.size() > 1 || graph.graph_count > 0) return source.graph.has_value();
    return graph.node_names.empty() || source.tables.has_graph ||
           (source.graph && !parse_integer(graph.node_names[0]));
}

void add_split_files(RawGraph& graph, const GraphSource& source, const Progress& progress) {
    for (const auto& files : source.split_files) {
        const auto& name = files.front().path();
        const auto splits =
            read_split_arrays(arrays_in(files, name, progress), graph.target_count());
        if (splits.empty()) graph.notes.push_back(tr("%1 was not used.", name.filename()));
        if (!splits.empty() && !split_uses_node_indices(graph, source)) {
            throw InputError(
                tr("%1 refers to nodes by index, but their IDs are not the numbers from 0.", name),
                tr("Give the split as a table of IDs, or name the tables one by one."));
        }
        graph.splits.insert(graph.splits.end(), splits.begin(), splits.end());
    }
}

void leave_out_copied_features(RawGraph& graph, ImportRequest& request, const Progress& progress) {
    if (!graph.streamed_features || graph.features.width == 0 || graph.node_types.size() > 1 ||
        graph.graph_count > 0 || graph.labels_pairs)
        return;
    auto& copies = request.findings.copied_features;
    if (std::exchange(request.findings.array_width, graph.features.width) != graph.features.width)
        copies.clear();
    if (copies.empty() && graph.has_labels() && !request.columns_may_be_absent)
        copies = label_copies_in_features(graph, progress);
    if (copies.empty()) return;
    std::vector<std::string> names;
    names.reserve(copies.size());
    for (const auto column : copies)
        names.push_back(graph.feature_names.empty() ? to_text(column)
                                                    : graph.feature_names[column]);
    graph.notes.push_back(
        tr("These columns of the feature array are copies of the labels, and were left out: %1.",
           heading_list(names)));
    remove_features(graph, copies);
    for (auto& type : graph.node_types) type.features = graph.features.width;
}

RawGraph read_with(const TablePlan& plan, GraphSource& source, const Progress& progress) {
    const auto& tables = plan.tables;
    const auto& graph = source.graph;
    if (!graph && plan.is_heterogeneous())
        return read_typed_tables(plan, source.request.path, progress);
    auto raw = graph ? graph->read(progress) : RawGraph();
    if (!tables.empty() && (plan.is_heterogeneous() || raw.node_types.size() > 1)) {
        throw InputError(
            tr("%1 mixes tables with another format, which is not supported for a heterogeneous "
               "graph.",
               source.request.path),
            tr("Give all of it as tables, or as arrays. A column of types can be left out with "
               "--ignore."));
    }
    if (!tables.empty() && raw.graph_count > 0) {
        throw InputError(tr("Tables cannot be added to the graphs in %1.", source.request.path),
                         tr("Give all of it as tables."));
    }
    bool features_are_arrays = graph && graph->are_own_arrays;
    if (!tables.empty()) {
        if (read_tables(plan, raw, graph ? graph->files.front().path() : source.request.path,
                        progress))
            features_are_arrays = false;
        for (auto& type : raw.node_types) type.has_labels = raw.has_labels() && !raw.labels_pairs;
    }
    decode_one_hot_labels(raw);
    if (features_are_arrays) leave_out_copied_features(raw, source.request, progress);
    return raw;
}

void take_declared_direction(const TablePlan& plan, RawGraph& graph) {
    for (const auto& table : plan.tables) {
        graph.notes.insert(graph.notes.end(), table.notes.begin(), table.notes.end());
        if (!table.is_directed) continue;
        graph.usual_direction = *table.is_directed ? Direction::AsStored : Direction::Undirected;
        graph.has_arbitrary_directions = !*table.is_directed;
    }
}

/// Whether the columns would get other roles with the other answer to "is this link prediction?".
bool differs_for_links(const TablePlan& plan, const TableFiles& files, ImportRequest request) {
    const auto has_more_than_ends = [](const PlannedTable& table) {
        return table.has_edges() && table.roles.size() > 2;
    };
    if (request.columns_may_be_absent || std::ranges::none_of(plan.tables, has_more_than_ends))
        return false;
    request.findings = {};
    request.targets =
        request.targets == TargetKind::Links ? std::nullopt : std::optional(TargetKind::Links);
    return !std::ranges::equal(plan.tables, plan_tables(files, request, {}).tables,
                               [](const auto& one, const auto& other) {
                                   return !one.has_edges() || one.roles == other.roles;
                               });
}

RawGraph read_graph_and_tables(GraphSource& source, const Progress& progress) {
    auto& request = source.request;
    for (auto tables = source.tables;;) {
        // Plan the tables first, so that a mistake is reported before a large graph is read.
        const auto plan = tables.empty() ? TablePlan() : plan_tables(tables, request, progress);
        if (plan.fault) throw InputError(*plan.fault);
        check_disk_space(plan, source.scratch);
        try {
            const DroppedNodes dropped(plan, progress);
            auto graph = read_with(dropped.plan(), source, progress);
            dropped.add_notes(graph.notes);
            take_declared_direction(plan, graph);
            request.findings.roles = plan.roles_to_keep();
            request.findings.differs_for_links = differs_for_links(plan, tables, request);
            return graph;
        } catch (const LateHeader& header) {
            tables.with_late_header.insert(header.file);
        } catch (const LateLabelCopies& copies) {
            for (const auto& column : copies.columns) {
                const ColumnChoice copy{column, ColumnRole::Ignored};
                if (std::ranges::count(request.findings.roles, copy) > 0) {
                    throw InputError(tr("The column %1 is a copy of the labels.", column),
                                     tr("Leave it out with --ignore."));
                }
                request.findings.roles.push_back(copy);
            }
        }
    }
}

/// Arrays have their times under PyG's names.
void split_by_times_in_arrays(RawGraph& graph, const ImportRequest& request) {
    if (request.split_by.empty() || graph.split_keys) return;
    if (is_one_of(request.split_by, {"time", "year"}) && !graph.node_times.empty() &&
        graph.graph_count == 0) {
        graph.split_keys = {true, false, graph.node_times};
    } else if (request.split_by == "edge_time" && !graph.edge_times.empty()) {
        const TypeRanges types(graph.edge_types);
        graph.pairs.clear();
        for (EdgeId edge = 0; edge < std::ssize(graph.edge_times); ++edge) {
            graph.pairs.push_back(
                {graph.edges.sources[edge], graph.edges.destinations[edge],
                 graph.edge_types.empty() ? 0 : std::int32_t(types.type_of(edge))});
        }
        graph.split_keys = {true, true, graph.edge_times};
    } else if (!request.columns_may_be_absent) {
        throw InputError(
            tr("%1 has no times named '%2' to split by.", request.path, request.split_by),
            tr("Arrays can be split by 'time' or 'edge_time', which hold whole numbers."));
    }
}

/// Throws if a task was named, and the files are for another.
void refuse_other_targets(const RawGraph& graph, const ImportRequest& request) {
    using enum TargetKind;
    const auto own = graph.target_kind();
    const auto wanted = request.targets.value_or(own);
    if (wanted == own || (wanted == Links && (own == Nodes || own == Edges))) return;
    const auto own_task = own == Nodes && !graph.has_labels()
                              ? task_name(Links)
                              : task_name(own, graph.target_names.empty() ? LabelKind::Classes
                                                                          : LabelKind::Quantities);
    auto remedy = tr("Leave --task unset.");
    if (wanted == Edges && own == Nodes) remedy = tr("Name a column of the edges with --label.");
    if (wanted == Graphs) remedy = how_to_give_whole_graphs();
    throw InputError(tr("%1 is for --task %2, not for %3.", request.path, own_task,
                        task_name(wanted, request.label_kind.value_or(LabelKind::Classes))),
                     remedy);
}

}  // namespace

std::string GraphSource::format() const {
    for (const auto& [file, choice] : tables.named) {
        if (auto name = document_format(file); !name.empty()) return name;
    }
    if (!graph) return tr("Tables");
    return tables.empty() ? graph->format : tr("%1, with tables", graph->format);
}

std::vector<InputFile> GraphSource::files() const {
    auto all = tables.found;
    std::erase_if(all, holds_predictions);
    for (const auto& [file, choice] : tables.named) all.push_back(file);
    for (const auto& group : split_files) all.insert(all.end(), group.begin(), group.end());
    if (graph) all.insert(all.end(), graph->files.begin(), graph->files.end());
    return all;
}

std::vector<InputFile> GraphSource::files_and_unused() const {
    auto all = files();
    all.insert(all.end(), unused.begin(), unused.end());
    return all;
}

bool GraphSource::is_unchanged_since(const std::string& earlier_stamp) const {
    const auto is_as_it_was = [&](const InputFile& file) {
        return earlier_stamp.find(file.stamp()) != std::string::npos;
    };
    return stamp() == earlier_stamp || (std::ranges::all_of(files(), is_as_it_was) &&
                                        stamp_is_covered_by(earlier_stamp, files_and_unused()));
}

std::string GraphSource::stamp() const {
    std::set<std::string> stamps;
    for (const auto& file : files()) stamps.insert(file.stamp());
    auto listing = join(stamps, "");
    // A mesh dataset has thousands of files, so its stamp is a hash.
    if (!graph || !is_mesh_file(graph->files.front())) return listing;
    return substitute("%1 files, %2", {to_text(stamps.size()),
                                       to_text(XXH3_64bits(listing.data(), listing.size()))});
}

RawGraph GraphSource::read(const Progress& progress) {
    auto raw = read_graph_and_tables(*this, progress);
    if (raw.splits.empty() && !raw.labels_pairs) add_split_files(raw, *this, progress);
    split_by_times_in_arrays(raw, request);
    // Prediction needs neither labels nor a split, so these checks apply only to training data.
    const bool is_for_training = !request.columns_may_be_absent;
    if (is_for_training) refuse_other_targets(raw, request);
    if (is_for_training && request.label_kind == LabelKind::Quantities && raw.classes > 0) {
        throw InputError(tr("The labels in %1 are classes, so they cannot be used for regression.",
                            request.path),
                         tr("Leave --task unset, or give a table of numbers with --labels."));
    }
    if (is_for_training) refuse_doubtful_label(raw, request.path);
    if (is_for_training && !request.shares) refuse_training_on_held_out_nodes(raw, request.path);
    make_split_disjoint(raw);
    for (const auto& file : unused) {
        auto note = tr("%1 was not used.", file.name());
        if (std::ranges::count(raw.notes, note) == 0) raw.notes.push_back(std::move(note));
    }
    return raw;
}

}  // namespace edgewise
