#include "core/data/layouts/typed_layouts.h"

#include <map>

#include "core/data/formats/csv_array.h"
#include "core/data/formats/delimited_table.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/npy.h"
#include "core/data/layouts/array_files.h"
#include "core/data/layouts/array_import.h"
#include "core/data/layouts/ogb_links.h"
#include "core/data/layouts/split_arrays.h"
#include "core/graph/typed_graph.h"

namespace edgewise {
namespace {

void add_files_under(const InputFile& folder, std::vector<InputFile>& files, int depth = 3) {
    for (const auto& child : folder.is_folder() ? folder.children() : std::vector<InputFile>()) {
        if (!child.is_folder()) {
            files.push_back(child);
        } else if (depth > 0) {
            add_files_under(child, files, depth - 1);
        }
    }
}

std::vector<std::vector<std::string>> rows_of(const InputFile& file, std::size_t width = 0) {
    std::vector<std::vector<std::string>> rows;
    const DelimitedTable table(file);
    if (width > 0 && table.width() != width)
        throw table.error_at(1, tr("there should be %1 columns.", width), {});
    table.read(
        false,
        {[&](const TableRow& row) { rows.emplace_back(row.texts.begin(), row.texts.end()); }}, {});
    return rows;
}

/// Reads two columns of node numbers, which must be below `sources` and `destinations`.
EdgeList read_numbered_edges(const InputFile& file, std::int64_t sources, std::int64_t destinations,
                             const Progress& progress) {
    const DelimitedTable table(file);
    if (table.width() != 2) throw table.error_at(1, tr("there should be %1 columns.", 2), {});
    EdgeList edges;
    const auto add = [&](std::int64_t from, std::int64_t to, std::int64_t line) {
        if (std::min(from, to) < 0 || from >= sources || to >= destinations) {
            throw table.error_at(line,
                                 tr("an edge should join numbers from 0 to %1 and from 0 to %2.",
                                    sources - 1, destinations - 1),
                                 {});
        }
        edges.add(NodeId(from), NodeId(to));
    };
    const auto add_row = [&](const TableRow& row) {
        add(parse_integer(row[0]).value_or(-1), parse_integer(row[1]).value_or(-1), row.line);
    };
    const auto add_pairs = [&](const IntegerPairs& pairs) {
        for (std::int64_t at = 0; at < std::ssize(pairs.values); at += 2)
            add(pairs.values[at], pairs.values[at + 1], pairs.first_line + at / 2);
    };
    table.read(false, {add_row, add_pairs}, progress);
    return edges;
}

RawGraph read_ogb_node_type(const InputFile& folder, const std::string& name, std::int64_t count,
                            const Progress& progress) {
    ArraySet arrays(folder.path());
    const auto add = [&](const char* key, const InputFile& file, std::optional<std::int64_t> rows) {
        if (file.is_file()) add_csv_array(arrays, key, file, rows, progress);
    };
    const auto features = folder / "raw" / "node-feat" / name;
    add("x", features / "node-feat.csv", count);
    add("year", features / "node_year.csv", count);
    add("y", folder / "raw" / "node-label" / name / "node-label.csv", count);
    const auto splits = folder / "split";
    for (const auto& split : splits.is_folder() ? splits.children() : std::vector<InputFile>()) {
        if (!split.is_folder() || arrays.has("train")) continue;
        for (const char* part : {"train", "valid", "test"})
            add(part, split / name / (std::string(part) + ".csv"), {});
    }
    auto graph = read_array_graph(arrays, folder.scratch());
    graph.node_count = narrow<NodeId>(count, tr("The number of nodes"));
    if (arrays.has("year")) graph.node_times = arrays.array("year", 1).read<std::int64_t>();
    return graph;
}

RawGraph read_typed_ogb(const InputFile& folder, const Progress& progress) {
    const auto raw = folder / "raw";
    const auto sizes = raw / "num-node-dict.csv";
    const auto counts = rows_of(sizes);
    std::vector<TypedNodes> types;
    for (std::size_t type = 0; type < counts[0].size(); ++type) {
        const auto count = counts.size() == 2 ? parse_integer(counts[1][type]).value_or(-1) : -1;
        if (count < 0)
            throw InputError(tr("%1 does not give the size of one graph.", sizes.path()));
        types.push_back(
            {counts[0][type], read_ogb_node_type(folder, counts[0][type], count, progress)});
    }
    const auto type_of = [&](const std::string& name) -> std::size_t {
        const auto found = std::ranges::find(types, name, &TypedNodes::name);
        if (found == types.end())
            throw InputError(tr("%1 does not list the type '%2'.", sizes.path(), name));
        return found - types.begin();
    };
    std::vector<Relation> relations;
    std::int64_t edges = 0;
    for (const auto& triple : rows_of(raw / "triplet-type-list.csv", 3)) {
        const auto from = type_of(triple[0]);
        const auto to = type_of(triple[2]);
        const auto own = raw / "relations" / join(triple, "___");
        relations.push_back({triple[1], from, to,
                             read_numbered_edges(own / "edge.csv", types[from].data.node_count,
                                                 types[to].data.node_count, progress)});
        const auto found = std::ssize(relations.back().edges.sources);
        if (const auto declared = rows_of(own / "num-edge-list.csv")[0][0];
            declared != to_text(found))
            throw InputError(
                tr("%1 has %2 edges, but should have %3.", own.path(), found, declared));
        edges += found;
    }
    for (const auto& type : types) {
        if (type.data.features.width == 0)
            limits::require_plausible_nodes(type.data.node_count, edges, sizes.path());
    }
    auto graph = combine_types(std::move(types), std::move(relations));
    if (!ogb_link_split_files(folder).empty())
        graph.notes.push_back(tr("OGB's split of links is not read for several node types."));
    return graph;
}

/// HeCo names each node type by a letter. All its relations start at the labelled type.
class HecoReader {
public:
    HecoReader(InputFile folder, std::vector<InputFile> relations)
        : folder_(std::move(folder)), relation_files_(std::move(relations)) {}

    RawGraph read(const Progress& progress) {
        std::vector<Relation> relations;
        std::int64_t edge_count = 0;
        for (const auto& file : relation_files_) {
            auto edges = read_numbered_edges(file, INT32_MAX - 1, INT32_MAX - 1, progress);
            edge_count += std::ssize(edges.sources);
            const auto from = type_with(file.name()[0], edges.sources);
            const auto to = type_with(file.name()[1], edges.destinations);
            relations.push_back({"has", from, to, std::move(edges)});
        }
        for (std::size_t type = 0; type < types_.size(); ++type) {
            limits::require_plausible_nodes(types_[type].data.node_count, edge_count,
                                            folder_.path());
            read_node_data(type, progress);
        }
        return combine_types(std::move(types_), std::move(relations));
    }

private:
    std::size_t type_with(char letter, std::span<const NodeId> nodes) {
        static const std::map<char, std::string> names = {{'p', "paper"},   {'a', "author"},
                                                          {'s', "subject"}, {'c', "conference"},
                                                          {'t', "term"},    {'r', "reference"}};
        if (letters_.find(letter) == std::string::npos) {
            letters_ += letter;
            const bool is_known = letters_[0] == 'p' && names.contains(letter);
            types_.push_back({is_known ? names.at(letter) : std::string(1, letter), {}});
        }
        const auto type = letters_.find(letter);
        auto& count = types_[type].data.node_count;
        for (const NodeId node : nodes) count = std::max(count, node + 1);
        return type;
    }

    void read_node_data(std::size_t type, const Progress& progress) {
        auto& data = types_[type].data;
        const auto least = data.node_count;
        ArraySet arrays(folder_.path());
        if (const auto file = folder_ / (letters_.substr(type, 1) + "_feat.npz"); file.is_file())
            arrays.add_all(arrays_in(file, progress));
        ArraySet labels(folder_.path());
        add_npy(labels, "y", folder_ / "labels.npy", progress);
        const bool is_labelled = !has_labelled_type_ && labels.array("y").layout().count() == least;
        if (is_labelled) arrays.add_all(labels);
        if (arrays.keys().empty()) return;
        data = read_array_graph(arrays, folder_.scratch());
        if (data.node_count < least) {
            throw InputError(tr("%1 has features for %2 nodes of type %3, but edges for %4.",
                                folder_.path(), data.node_count, types_[type].name, least));
        }
        if (is_labelled) read_splits(data, progress);
        has_labelled_type_ = has_labelled_type_ || is_labelled;
    }

    void read_splits(RawGraph& data, const Progress& progress) const {
        std::vector<std::string> sizes;
        for (const std::string size : {"20", "40", "60"}) {
            if (!(folder_ / ("train_" + size + ".npy")).is_file()) continue;
            ArraySet lists(folder_.path());
            for (const char* part : {"train", "val", "test"})
                add_npy(lists, part, folder_ / substitute("%1_%2.npy", {part, size}), progress);
            std::ranges::copy(read_split_arrays(lists, data.node_count),
                              std::back_inserter(data.splits));
            sizes.push_back(size);
        }
        data.notes.push_back(
            tr("The splits, numbered from 0, have %1 training nodes of each class.", join(sizes)));
    }

    InputFile folder_;
    std::vector<InputFile> relation_files_;
    std::string letters_;
    std::vector<TypedNodes> types_;
    bool has_labelled_type_ = false;
};

}  // namespace

std::optional<GraphFiles> find_typed_layout(const InputFile& folder) {
    std::vector<InputFile> files;
    if ((folder / "raw" / "triplet-type-list.csv").is_file()) {
        for (const char* name : {"raw", "split"}) add_files_under(folder / name, files);
        return GraphFiles{"OGB", files, [=](const Progress& progress) {
                              return read_typed_ogb(folder, progress);
                          }};
    }
    if (!(folder / "labels.npy").is_file() || !(folder / "train_20.npy").is_file())
        return std::nullopt;
    add_files_under(folder, files, 0);
    auto relations = files;
    std::erase_if(relations, [](const auto& file) {
        return file.stem().size() != 2 || file.extension() != ".txt";
    });
    if (relations.empty()) return std::nullopt;
    return GraphFiles{"HeCo", files, [=](const Progress& progress) {
                          return HecoReader(folder, relations).read(progress);
                      }};
}

}  // namespace edgewise
