#include "core/data/library/dataset_tables.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/data/formats/arrow_table.h"
#include "core/data/store/link_targets.h"

namespace edgewise {
namespace {

/// Builds a table column by column. `Row` is what the cells of one row are found from.
template <typename Row>
class ColumnList {
public:
    using Cell = std::function<CellValue(const Row&)>;

    /// A heading that is taken, or that a format gives a meaning of its own, gets a number.
    void add(const std::string& heading, ColumnType type, Cell cell) {
        auto name = heading;
        for (int copy = 2; !taken_.insert(name).second; ++copy)
            name = heading + "_" + to_text(copy);
        add_own(name, type, std::move(cell));
    }
    void add_own(const std::string& heading, ColumnType type, Cell cell) {
        headings_.push_back({heading, type});
        cells_.push_back(std::move(cell));
    }
    std::size_t size() const { return cells_.size(); }

    TableSource table(std::function<void(const std::function<void(const Row&)>&)> for_each_row) && {
        return {std::move(headings_), [for_each_row = std::move(for_each_row),
                                       cells = std::move(cells_)](TableWriter& writer) {
                    for_each_row([&](const Row& row) {
                        for (const auto& cell : cells) writer.add(cell(row));
                    });
                }};
    }

private:
    std::vector<ColumnHeading> headings_;
    std::vector<Cell> cells_;
    std::set<std::string> taken_{"id", "label", "source", "target", "weight"};
};

struct NodeRow {
    NodeId node = 0;
    /// The row of its labels and its split.
    NodeId target = 0;
    std::span<const float> features;
};

struct EdgeRow {
    NodePair ends;
    NodeId target = 0;
    /// Its place in the graph, unless it is one of the labelled pairs.
    EdgeId position = 0;
    std::span<const float> features;
};

CellValue number_or_missing(float value) {
    return std::isnan(value) ? CellValue() : CellValue(value);
}

/// Features such as "town=Rome" and "town=Oslo" become one column again. Several tags are a list.
template <typename Row>
void add_features(ColumnList<Row>& columns, const std::vector<std::string>& names,
                  std::size_t width, bool joins_categories) {
    const auto heading_at = [&](std::size_t at) {
        return names[at].substr(0, names[at].find('='));
    };
    for (std::size_t first = 0, end = 1; first < width; first = end++) {
        if (names.empty() || !joins_categories || heading_at(first) == names[first]) {
            columns.add(names.empty() ? "x" + to_text(first) : names[first], ColumnType::Float,
                        [first](const Row& row) { return number_or_missing(row.features[first]); });
            continue;
        }
        std::vector values{names[first].substr(heading_at(first).size() + 1)};
        for (; end < width && names[end].starts_with(heading_at(first) + "="); ++end)
            values.push_back(names[end].substr(heading_at(first).size() + 1));
        columns.add(heading_at(first), ColumnType::Text,
                    [first, values, text = std::string()](const Row& row) mutable {
                        std::vector<std::string_view> present;
                        for (std::size_t at = 0; at < values.size(); ++at) {
                            if (row.features[first + at] > 0) present.emplace_back(values[at]);
                        }
                        text = present.size() > 1 ? "[" + join(present) + "]" : join(present);
                        return text.empty() ? CellValue() : CellValue(std::string_view(text));
                    });
    }
}

/// Features in long format have names such as "feature=7" too, but any values.
bool has_only_flags_under_categories(const Features& features,
                                     const std::vector<std::string>& names) {
    for (std::size_t at = 0; !names.empty() && at < features.values.size(); ++at) {
        const float value = features.values[at];
        const auto column =
            features.is_sparse() ? features.columns[at] : std::int64_t(at) % features.width;
        if (value != 0 && value != 1 && names[column].find('=') != std::string::npos) return false;
    }
    return true;
}

template <typename Row>
void add_labels(ColumnList<Row>& columns, const Dataset& dataset, std::int64_t split) {
    const auto& info = dataset.info();
    const auto& labels = dataset.labels();
    if (!info.has_labels()) return;
    for (std::size_t at = 0; at < info.targets.size(); ++at) {
        columns.add(info.targets[at].name, ColumnType::Float, [&labels, at](const Row& row) {
            return number_or_missing(labels.quantities_of(row.target)[at]);
        });
    }
    for (std::size_t at = 0; info.classes > 0 && at < std::size_t(labels.row_width()); ++at) {
        const NameColumn names(info.multi_label ? std::vector<std::string>() : info.class_names);
        columns.add(info.multi_label ? "label_" + info.class_name(at) : "class", names.type(),
                    [&labels, at, names](const Row& row) {
                        const auto label = labels.of(row.target)[at];
                        return label == unlabelled ? CellValue() : names[label];
                    });
    }
    columns.add("split", ColumnType::Text,
                [roles = dataset.split(split)](const Row& row) -> CellValue {
                    const auto word = role_name(roles[row.target]);
                    return word.empty() ? CellValue() : CellValue(word);
                });
}

/// The file's rows are the targets from `first` on.
template <typename Row>
void add_predictions(ColumnList<Row>& columns, const std::filesystem::path& file,
                     std::int64_t first, const Progress& progress) {
    if (file.empty()) return;
    const ArrowTable table(InputFile(file), progress);
    const auto& headings = table.sample().front().cells;
    const auto cells = std::make_shared<std::vector<std::vector<std::string>>>(headings.size());
    const auto is_wanted = [&](std::size_t column) {
        return !is_one_of(headings[column], {"node", "graph", "source", "relation", "target",
                                             "name", "source_name", "target_name"});
    };
    const auto keep = [&](const TableRow& row) {
        for (std::size_t column = 0; column < headings.size(); ++column) {
            if (is_wanted(column)) (*cells)[column].emplace_back(row[column]);
        }
    };
    table.read(true, {keep}, progress);
    for (std::size_t column = 0; column < headings.size(); ++column) {
        if (!is_wanted(column)) continue;
        columns.add(headings[column], table.type_of(column),
                    [=, type = table.type_of(column)](const Row& row) -> CellValue {
                        const auto& own = (*cells)[column];
                        if (row.target < first || row.target - first >= std::ssize(own)) return {};
                        const auto& text = own[row.target - first];
                        if (type == ColumnType::Integer) return parse_integer(text).value_or(0);
                        return type == ColumnType::Float
                                   ? number_or_missing(float(parse_real(text).value_or(NAN)))
                                   : std::string_view(text);
                    });
    }
}

class DatasetTables {
public:
    DatasetTables(const Dataset& dataset, std::int64_t split, const Progress& progress)
        : dataset_(dataset),
          info_(dataset.info()),
          split_(split),
          progress_(progress),
          types_(info_.node_types) {
        auto ids = dataset.node_names();
        // Each type has IDs of its own, which may clash with those of another.
        if (info_.node_types.size() > 1) {
            const bool has_names = !ids.empty();
            ids.resize(info_.nodes);
            for (NodeId node = 0; node < info_.nodes; ++node) {
                const auto type = types_.type_of(node);
                ids[node] = info_.node_types[type].name + ":" +
                            (has_names ? ids[node] : to_text(node - types_.begin(type)));
            }
        }
        ids_ = std::make_shared<NameColumn>(std::move(ids));
    }

    TableSource nodes(const std::filesystem::path& predictions) const {
        ColumnList<NodeRow> columns;
        columns.add_own("id", ids_->type(),
                        [ids = ids_](const NodeRow& row) { return (*ids)[row.node]; });
        if (auto names = dataset_.display_names(); !names.empty())
            columns.add_own("label", ColumnType::Text,
                            [all = std::move(names)](const NodeRow& row) {
                                return std::string_view(all[row.node]);
                            });
        if (info_.node_types.size() > 1) {
            columns.add("node_type", ColumnType::Text,
                        [types = types_, &info = info_](const NodeRow& row) {
                            return std::string_view(info.node_types[types.type_of(row.node)].name);
                        });
        }
        if (info_.is_collection()) {
            const NameColumn graphs(dataset_.graph_names());
            columns.add("graph", graphs.type(),
                        [graphs](const NodeRow& row) { return graphs[row.target]; });
        }
        if (!info_.pairs.are_labelled) {
            add_labels(columns, dataset_, split_);
            add_predictions(columns, predictions,
                            info_.is_collection() ? 0 : types_.begin(info_.labelled_type()),
                            progress_);
        }
        if (const auto times = dataset_.node_times(); !times.empty())
            columns.add("time", ColumnType::Integer,
                        [times](const NodeRow& row) { return time_or_missing(times[row.node]); });
        const auto first_feature = columns.size();
        const auto names = dataset_.feature_names();
        add_features(columns, names, info_.features,
                     has_only_flags_under_categories(dataset_.features(), names));
        const bool is_mostly_zero = names.empty() && info_.sparse_features && !info_.feature_gaps;
        auto table = std::move(columns).table(
            [&dataset = dataset_, &progress = progress_](const auto& visit) {
                const auto& info = dataset.info();
                std::vector<float> features(info.features);
                for (NodeId node = 0; node < info.nodes; ++node) {
                    if (node % rows_per_update == 0)
                        progress.update(tr("Writing the nodes"), double(node) / double(info.nodes));
                    if (info.features > 0) dataset.features().copy_row(node, features.data());
                    visit({node, info.is_collection() ? dataset.graph_of_node()[node] : node,
                           features});
                }
            });
        if (is_mostly_zero) table.mostly_zero = {first_feature, table.columns.size()};
        return table;
    }

    TableSource edges(const std::filesystem::path& predictions) const {
        ColumnList<EdgeRow> columns;
        const auto& graph = dataset_.graph();
        const bool lists_pairs = info_.pairs.are_labelled;
        columns.add_own("source", ids_->type(),
                        [ids = ids_](const EdgeRow& row) { return (*ids)[row.ends.source]; });
        columns.add_own("target", ids_->type(),
                        [ids = ids_](const EdgeRow& row) { return (*ids)[row.ends.target]; });
        if (!lists_pairs && !graph.weights.empty())
            columns.add_own("weight", ColumnType::Float,
                            [&graph](const EdgeRow& row) { return graph.weights[row.position]; });
        if (info_.is_heterogeneous()) {
            columns.add("relation", ColumnType::Text, [&info = info_](const EdgeRow& row) {
                return std::string_view(info.edge_types[row.ends.relation].name);
            });
        }
        if (lists_pairs) {
            add_labels(columns, dataset_, split_);
            add_predictions(columns, predictions, 0, progress_);
        }
        if (const auto times = lists_pairs ? dataset_.pair_times() : dataset_.edge_times();
            !times.empty()) {
            columns.add("time", ColumnType::Integer, [=, &graph](const EdgeRow& row) {
                return time_or_missing(
                    times[lists_pairs ? row.target : graph.edge_id(row.position)]);
            });
        }
        const auto values = lists_pairs ? dataset_.pair_features() : dataset_.edge_features();
        const auto width = values.empty() ? 0 : info_.edge_features();
        const auto names = dataset_.edge_feature_names();
        add_features(columns, names, width,
                     has_only_flags_under_categories({width, values, {}, {}}, names));
        return std::move(columns).table([=, &dataset = dataset_,
                                         &progress = progress_](const auto& visit) {
            for (NodeId row = 0; lists_pairs && row < dataset.info().pairs.count; ++row)
                visit({dataset.pairs()[row], row, 0, values.subspan(row * width, width)});
            if (lists_pairs) return;
            for_each_listed_edge(dataset, progress, [&](NodePair ends, EdgeId at) {
                visit({ends, 0, at, values.subspan(dataset.graph().edge_id(at) * width, width)});
            });
        });
    }

private:
    static constexpr NodeId rows_per_update = 4096;

    static CellValue time_or_missing(Timestamp time) {
        return time <= no_time + 1 ? CellValue() : CellValue(time);
    }

    /// In the imported order. It leaves out the reverses that the import added. An edge that runs
    /// both ways is given once.
    static void for_each_listed_edge(const Dataset& dataset, const Progress& progress,
                                     const std::function<void(NodePair, EdgeId)>& visit) {
        const auto& info = dataset.info();
        const auto& graph = dataset.graph();
        const auto is_listed = [&](const NodePair& ends, EdgeId at) {
            const auto& type = info.edge_types[ends.relation];
            if (type.source != type.destination) return !is_added_reverse(info, type);
            const auto bits = graph.directions.empty() ? both_directions : graph.directions[at];
            return bits == both_directions ? ends.source <= ends.target : bits == incoming_edge;
        };
        std::vector<std::pair<EdgeId, NodeId>> by_id(graph.edge_count());
        for (NodeId node = 0; node < graph.node_count(); ++node) {
            for (auto at = graph.offsets[node]; at < graph.offsets[node + 1]; ++at)
                by_id[graph.edge_id(at)] = {at, node};
        }
        for (EdgeId id = 0; id < graph.edge_count(); ++id) {
            if (id % rows_per_update == 0)
                progress.update(tr("Writing the edges"), double(id) / double(graph.edge_count()));
            const auto [at, node] = by_id[id];
            const NodePair ends{graph.sources[at], node, graph.edge_type(at)};
            if (!info.undirected || is_listed(ends, at)) visit(ends, at);
        }
    }

    const Dataset& dataset_;
    const DatasetInfo& info_;
    std::int64_t split_;
    const Progress& progress_;
    TypeRanges types_;
    std::shared_ptr<const NameColumn> ids_;
};

}  // namespace

GraphTables tables_of(const Dataset& dataset, std::int64_t split,
                      const std::filesystem::path& predictions, const Progress& progress) {
    const auto& info = dataset.info();
    if (info.is_point_cloud())
        throw InputError(tr("'%1' holds point clouds, which have no edges to write.", info.name),
                         tr("Export it as .npz."));
    const DatasetTables tables(dataset, split, progress);
    return {tables.nodes(predictions), tables.edges(predictions), !info.undirected};
}

}  // namespace edgewise
