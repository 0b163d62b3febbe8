#include "core/data/layouts/collection_layouts.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/data/formats/csv_array.h"
#include "core/data/formats/limits.h"
#include "core/data/layouts/array_import.h"
#include "core/data/layouts/fold_file.h"
#include "core/graph/graph_collection.h"

namespace edgewise {
namespace {

/// A file of numbers separated by commas.
template <typename T>
struct NumberFile {
    NumberFile(const InputFile& file, std::optional<std::int64_t> wanted_rows,
               const Progress& progress) {
        if (wanted_rows == 0) return;
        ArraySet arrays(file.path());
        add_csv_array(arrays, "numbers", file, wanted_rows, progress);
        auto array = arrays.array("numbers");
        limits::require_room(double(sizeof(T)) * double(array.layout().count()), array.name());
        rows = array.shape()[0];
        width = array.shape().size() == 2 ? array.shape()[1] : 1;
        values = array.read<T>();
    }

    std::int64_t rows = 0;
    std::int64_t width = 0;
    std::vector<T> values;
};

template <typename T>
std::vector<T> numbers_in(const InputFile& file, std::int64_t width,
                          std::optional<std::int64_t> rows, const Progress& progress) {
    NumberFile<T> numbers(file, rows, progress);
    if (numbers.rows == 0 || numbers.width == width) return std::move(numbers.values);
    throw InputError(tr("%1 has %2 numbers in each row, but should have %3.", file.path(),
                        numbers.width, width));
}

/// Joins files of quantities and of category codes into features. Each code becomes a flag.
class CodedColumns {
public:
    enum class Kind : std::uint8_t { Quantities, Codes, CodesIfWhole };

    CodedColumns(std::int64_t rows, const Progress& progress) : rows_(rows), progress_(progress) {}

    /// Does nothing if the file is missing.
    void add(const InputFile& file, const std::string& name, Kind kind) {
        if (!file.is_file()) return;
        const auto& numbers = files_.emplace_back(file, rows_, progress_);
        for (std::int64_t at = 0; at < numbers.width; ++at) {
            const auto codes =
                kind == Kind::Quantities ? std::vector<float>() : codes_in(numbers, at, kind);
            columns_.push_back({files_.size() - 1, at, std::int32_t(names_.size()), codes});
            const auto heading = numbers.width == 1 ? name : name + "[" + to_text(at) + "]";
            if (codes.empty()) names_.push_back(heading);
            for (const float code : codes) names_.push_back(heading + "=" + to_text(code));
            limits::require_features(std::ssize(names_), file.path());
        }
    }

    const std::vector<std::string>& names() const { return names_; }

    FeatureArrays sparse() const {
        if (names_.empty()) return {};
        FeatureArrays features{std::ssize(names_), {}, {0}, {}};
        for (std::int64_t row = 0; row < rows_; ++row) {
            for (const auto& [file, at, first, codes] : columns_) {
                const float value = files_[file].values[row * files_[file].width + at];
                if (codes.empty() ? value == 0 : std::isnan(value)) continue;
                features.columns.push_back(
                    first + std::int32_t(std::ranges::lower_bound(codes, value) - codes.begin()));
                features.values.push_back(codes.empty() ? value : 1);
            }
            features.offsets.push_back(std::ssize(features.values));
        }
        return features;
    }

    FeatureArrays dense() const {
        const auto stored = sparse();
        limits::require_room(4 * double(rows_ * stored.width), tr("The edges' features"));
        FeatureArrays features{stored.width, std::vector<float>(rows_ * stored.width), {}, {}};
        for (NodeId row = 0; stored.width > 0 && row < rows_; ++row)
            stored.view().copy_row(row, &features.values[row * stored.width]);
        return features;
    }

private:
    struct Column {
        std::size_t file;
        std::int64_t at;
        std::int32_t first_feature;
        /// In ascending order. Empty for a quantity.
        std::vector<float> codes;
    };

    static std::vector<float> codes_in(const NumberFile<float>& numbers, std::int64_t column,
                                       Kind kind) {
        constexpr std::size_t most_guessed_codes = 256;
        std::set<float> codes;
        for (auto at = column; at < std::ssize(numbers.values); at += numbers.width) {
            const float value = numbers.values[at];
            if (std::isnan(value)) continue;
            codes.insert(value);
            if (kind == Kind::CodesIfWhole &&
                (value != std::floor(value) || codes.size() > most_guessed_codes))
                return {};
        }
        return {codes.begin(), codes.end()};
    }

    std::int64_t rows_;
    const Progress& progress_;
    std::vector<NumberFile<float>> files_;
    std::vector<Column> columns_;
    std::vector<std::string> names_;
};

InputError edge_out_of_range(const InputFile& file, std::size_t edge, std::int64_t first,
                             std::int64_t count) {
    return InputError(tr("%1: row %2 names a node outside %3 to %4.", file.path(), edge + 1, first,
                         first + count - 1));
}

/// The TU format counts nodes and graphs from 1, across the whole collection.
RawGraph read_tu(const InputFile& folder, const std::string& prefix, const InputFile* folds,
                 std::optional<LabelKind> kind, const Progress& progress) {
    using enum CodedColumns::Kind;
    const auto file = [&](const char* part) { return folder / (prefix + part + ".txt"); };
    auto owners = numbers_in<std::int32_t>(file("graph_indicator"), 1, {}, progress);
    if (owners.empty()) throw InputError(tr("%1 lists no nodes.", file("graph_indicator").path()));
    RawGraph nodes;
    nodes.node_count =
        narrow<NodeId>(owners.size(), tr("The number of nodes in %1", folder.path()));
    const auto graph_count = std::clamp(std::ranges::max(owners), 1, nodes.node_count);
    for (auto& owner : owners) owner = std::max(owner, 0) - 1;
    for (std::int64_t node = 1; node <= nodes.node_count; ++node)
        nodes.node_names.push_back(to_text(node));

    const auto ends = numbers_in<NodeId>(file("A"), 2, {}, progress);
    for (std::size_t at = 0; at < ends.size(); at += 2) {
        const auto [low, high] = std::minmax(ends[at], ends[at + 1]);
        if (low < 1 || high > nodes.node_count)
            throw edge_out_of_range(file("A"), at / 2, 1, nodes.node_count);
        nodes.edges.add(ends[at] - 1, ends[at + 1] - 1);
    }
    // Attributes come before labels, as in PyG's TUDataset.
    CodedColumns of_nodes(nodes.node_count, progress);
    of_nodes.add(file("node_attributes"), "attribute", Quantities);
    of_nodes.add(file("node_labels"), "label", Codes);
    nodes.features = of_nodes.sparse();
    nodes.feature_names = of_nodes.names();
    CodedColumns of_edges(std::ssize(ends) / 2, progress);
    of_edges.add(file("edge_attributes"), "attribute", Quantities);
    of_edges.add(file("edge_labels"), "label", Codes);
    nodes.edge_features = of_edges.dense();
    nodes.edge_feature_names = of_edges.names();

    const bool has_classes = file("graph_labels").is_file();
    const bool takes_attributes =
        file("graph_attributes").is_file() && (!has_classes || kind == LabelKind::Quantities);
    ArraySet arrays(folder.path());
    if (has_classes || takes_attributes) {
        add_csv_array(arrays, "y", file(takes_attributes ? "graph_attributes" : "graph_labels"),
                      graph_count, progress);
    }
    auto graphs = read_own_array_graph(
        arrays, folder.scratch(),
        {UnlabelledValues(""),
         kind.value_or(takes_attributes ? LabelKind::Quantities : LabelKind::Classes)});
    graphs.node_count = graph_count;
    for (std::int64_t graph = 1; graph <= graph_count; ++graph)
        graphs.node_names.push_back(to_text(graph));
    if (folds != nullptr) graphs.splits = read_fold_file(*folds, graph_count);
    collect_graphs(nodes, std::move(owners), std::move(graphs), folder.path());
    nodes.node_names.clear();
    return nodes;
}

std::optional<GraphFiles> find_tu_layout(const InputFile& folder, std::optional<LabelKind> kind) {
    constexpr std::string_view marker = "graph_indicator.txt";
    auto files = folder.children();
    std::vector<std::string> prefixes;
    for (const auto& file : files) {
        const auto name = file.name();
        if (name.ends_with(marker)) prefixes.push_back(name.substr(0, name.size() - marker.size()));
    }
    if (prefixes.empty()) return std::nullopt;
    if (prefixes.size() > 1) {
        throw InputError(tr("%1 holds several datasets in the TU format.", folder.path()),
                         tr("Give each its own folder."));
    }
    std::optional<InputFile> folds;
    if (const auto found = std::ranges::find_if(files, is_fold_file); found != files.end())
        folds = *found;
    std::erase_if(files, [&](const InputFile& file) {
        return !file.name().starts_with(prefixes[0]) || file.extension() != ".txt";
    });
    if (folds) files.push_back(*folds);
    return GraphFiles{"TU", files, [=, prefix = prefixes[0]](const Progress& progress) {
                          return read_tu(folder, prefix, folds ? &*folds : nullptr, kind, progress);
                      }};
}

std::int64_t total_of(const std::vector<std::int32_t>& counts, const InputFile& file) {
    if (std::ranges::any_of(counts, [](auto count) { return count < 0; }))
        throw InputError(tr("%1 holds a negative count.", file.path()));
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

/// OGB counts each graph's nodes from 0.
RawGraph read_ogb_graphs(const InputFile& folder, std::optional<LabelKind> kind,
                         const Progress& progress) {
    const auto raw = folder / "raw";
    const auto sizes = numbers_in<std::int32_t>(raw / "num-node-list.csv", 1, {}, progress);
    const auto edge_counts =
        numbers_in<std::int32_t>(raw / "num-edge-list.csv", 1, std::ssize(sizes), progress);
    const auto edge_count = total_of(edge_counts, raw / "num-edge-list.csv");
    const auto ends = numbers_in<NodeId>(raw / "edge.csv", 2, edge_count, progress);
    RawGraph nodes;
    nodes.node_count = narrow<NodeId>(total_of(sizes, raw / "num-node-list.csv"),
                                      tr("The number of nodes in %1", folder.path()));
    limits::require_plausible_nodes(nodes.node_count, edge_count, folder.path());
    std::vector<std::int32_t> owners;
    for (std::size_t graph = 0, edge = 0; graph < sizes.size(); ++graph) {
        const auto first = NodeId(owners.size());
        owners.insert(owners.end(), sizes[graph], std::int32_t(graph));
        for (const auto end = edge + edge_counts[graph]; edge < end; ++edge) {
            const auto [low, high] = std::minmax(ends[2 * edge], ends[2 * edge + 1]);
            if (low < 0 || high >= sizes[graph])
                throw edge_out_of_range(raw / "edge.csv", edge, 0, sizes[graph]);
            nodes.edges.add(first + ends[2 * edge], first + ends[2 * edge + 1]);
        }
    }
    // The whole numbers of OGB's molecules are codes, such as an atom's element.
    CodedColumns of_nodes(nodes.node_count, progress);
    of_nodes.add(raw / "node-feat.csv", "x", CodedColumns::Kind::CodesIfWhole);
    nodes.features = of_nodes.sparse();
    nodes.feature_names = of_nodes.names();
    CodedColumns of_edges(edge_count, progress);
    of_edges.add(raw / "edge-feat.csv", "x", CodedColumns::Kind::CodesIfWhole);
    nodes.edge_features = of_edges.dense();
    nodes.edge_feature_names = of_edges.names();

    ArraySet arrays(folder.path());
    add_csv_array(arrays, "y", raw / "graph-label.csv", std::ssize(sizes), progress);
    for (const auto& split : ogb_split_files(folder))
        add_csv_array(arrays, split.stem(), split, {}, progress);
    collect_graphs(nodes, std::move(owners),
                   read_own_array_graph(arrays, folder.scratch(),
                                        {UnlabelledValues(""), kind, true, TargetKind::Graphs}),
                   folder.path());
    return nodes;
}

}  // namespace

std::vector<InputFile> ogb_split_files(const InputFile& folder) {
    std::vector<InputFile> files;
    const auto splits = folder / "split";
    for (const auto& split : splits.is_folder() ? splits.children() : std::vector<InputFile>()) {
        if (!split.is_folder() || !(split / "train.csv").is_file()) continue;
        for (const char* part : {"train.csv", "valid.csv", "test.csv"})
            files.push_back(split / part);
        break;
    }
    return files;
}

std::optional<GraphFiles> find_collection_layout(const InputFile& folder,
                                                 std::optional<LabelKind> kind) {
    const auto raw = folder / "raw";
    if (!(raw / "graph-label.csv").is_file()) return find_tu_layout(folder, kind);
    auto files = raw.children();
    std::ranges::copy(ogb_split_files(folder), std::back_inserter(files));
    return GraphFiles{"OGB", files, [=](const Progress& progress) {
                          return read_ogb_graphs(folder, kind, progress);
                      }};
}

}  // namespace edgewise
