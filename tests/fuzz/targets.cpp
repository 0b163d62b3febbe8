#include "tests/fuzz/targets.h"

#include <algorithm>
#include <fstream>

#include "core/data/formats/csv_array.h"
#include "core/data/formats/matrix_market.h"
#include "core/data/formats/metis.h"
#include "core/data/formats/npy.h"
#include "core/data/formats/off.h"
#include "core/data/formats/ply.h"
#include "core/data/formats/sparse_matrix.h"
#include "core/data/formats/zip_writer.h"
#include "core/data/layouts/array_files.h"
#include "core/data/layouts/array_import.h"
#include "core/data/layouts/partition_import.h"
#include "core/data/library/import_preview.h"
#include "core/data/library/recognize.h"
#include "core/data/partition/partition_writer.h"
#include "core/data/store/part.h"
#include "core/graph/generator.h"

namespace edgewise::test {
namespace {

namespace fs = std::filesystem;
using Inputs = std::vector<std::string>;

/// Parts of one input that go to different files or arrays.
constexpr char part_mark = '\f';

InputFile file_with(const fs::path& path, std::string_view bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
    return {path, path.parent_path()};
}

InputFile fixture_file(const std::string& name) {
    return fs::path(EDGEWISE_SOURCE_DIR) / "tests/fixtures" / name;
}

void ensure(bool condition, const char* fault) {
    if (!condition) throw std::logic_error(fault);
}

void check_edges(const EdgeList& edges, NodeId sources, NodeId destinations) {
    ensure(edges.sources.size() == edges.destinations.size(), "edges lack an end");
    ensure(edges.weights.empty() || edges.weights.size() == edges.sources.size(),
           "weights are missing");
    ensure(std::ranges::all_of(edges.sources,
                               [&](auto node) { return node >= 0 && node < sources; }) &&
               std::ranges::all_of(edges.destinations,
                                   [&](auto node) { return node >= 0 && node < destinations; }),
           "an edge leaves the graph");
}

/// What the writer of datasets relies on.
void check_graph(const RawGraph& graph) {
    const std::int64_t nodes = graph.node_count;
    check_edges(graph.edges, graph.node_count, graph.node_count);
    ensure(graph.node_names.empty() || std::ssize(graph.node_names) == nodes, "names are missing");
    ensure(nodes == 0 || std::ssize(graph.splits) % nodes == 0, "a split is incomplete");
    ensure(
        graph.classes == 0 || std::ssize(graph.label_values) == nodes * graph.labels().row_width(),
        "labels are missing");
    ensure(std::ranges::all_of(graph.label_values,
                               [&](auto label) {
                                   return label >= unlabelled &&
                                          label < (graph.multi_label ? 2 : graph.classes);
                               }),
           "a label is no class");
    ensure(graph.class_names.empty() || std::ssize(graph.class_names) >= graph.classes,
           "class names are missing");
    // Larger graphs are allowed, but would slow the search.
    if (nodes > 100'000 || graph.features.width == 0 || !graph.streamed_features) return;
    std::int64_t rows = 0;
    graph.streamed_features([&](const Features& batch) {
        rows += batch.rows();
        ensure(std::ranges::all_of(batch.columns,
                                   [&](auto at) { return at >= 0 && at < batch.width; }),
               "a feature is outside its row");
    });
    ensure(rows == nodes, "feature rows are missing");
}

void check_mesh(const Mesh& mesh) {
    for (const auto& triangle : mesh.triangles) {
        ensure(std::ranges::all_of(
                   triangle, [&](auto at) { return at >= 0 && at < std::ssize(mesh.vertices); }),
               "a corner is no vertex");
    }
}

/// Each part that is not empty becomes the file of that place.
auto importer_of(Inputs names) {
    return [names = std::move(names)](std::string_view input, const fs::path& folder) {
        const auto parts = split(input, part_mark);
        for (std::size_t at = 0; at < std::min(parts.size(), names.size()); ++at) {
            if (!parts[at].empty()) file_with(folder / names[at], parts[at]);
        }
        ImportRequest request;
        request.path = folder;
        preview_import(request);
        check_graph(recognize(request, folder).read({}));
    };
}

void parse_condition(std::string_view input, const fs::path& folder) {
    file_with(folder / "nodes.csv", "id,k,n,d\n1,a,2,2020-01-01\n2,b,3,2020-02-01\n3,c,,\n");
    file_with(folder / "edges.csv", "source,target\n1,2\n2,3\n2,1\n");
    ImportRequest request;
    request.path = folder;
    request.conditions = {std::string(input)};
    check_graph(recognize(request, folder).read({}));
}

Inputs table_seeds() {
    return {"# a comment\n1 2\n2 3 \n12345678 123456789012\n",
            std::string(
                "source,target,weight\r\na,b,0.5\r\nb,\"c\",\r\n\fTitle,,,\nid,n,town,label,split\n"
                "a,1.5,x,cat,train\nb,,x,dog,test\n\"c\",3,x,,\n"),
            "0;1\n1;2\n\f\f0,5;1,25\n2,5;3\n4;5\n\f1 0\n0 1\n1 1\n",
            "u\tv\n0\t1\n\fid\tfeature\tlabel\n1\t1,5,9\t0\n0\t[2, 3]\t1\n",
            "0,1\n\f\fnode_id,feature_id,value\n0,3,1.0\n1,2,2\n0,3,1\n\f\f\f0\n",
            "\f\f\f1 a b\n2 b\n3 a b c\n\f1 2 3\n2: 1\n3\n",
            std::string("\xFF\xFE"
                        "1\0,\0"
                        "2\0\n\0",
                        10),
            "0 1 {'weight': 2}\n1 K\xF6ln {}\n"};
}

Inputs json_seeds() {
    return {
        R"({"directed": true, "nodes": [{"id": "a", "v": [1, 2.5], "o": {"k": null}, "label": "x"},
                {"id": 7, "v": [3, null], "label": "y"}], "links": [{"source": "a", "target": 7}]})",
        "[[0, 1], [1, 2]]\f{\"0\": [1, 5], \"2\": [], \"1\": [2]}\f{\"0\": [0, 1, 1], \"1\": [1, "
        "0, 0]}",
        "{\"source\": 1, \"target\": 2}\n{\"source\": 2, \"target\": 3, \"weight\": 1e-3}\n",
        R"({"a": ["b", "c"], "b": []})"};
}

void parse_csv_array(std::string_view input, const fs::path& folder) {
    ArraySet arrays(folder);
    const auto file = file_with(folder / "numbers.csv", input);
    add_csv_array(arrays, "counted", file, {}, {});
    add_csv_array(arrays, "announced", file, 3, {});
    arrays.array("counted").read<float>();
    arrays.array("announced").read<float>();
}

// An archive's checksums would stop nearly every change, so arrays come as a key, a line end and a
// .npy file, with this between them.
constexpr std::string_view array_mark = "\n--next--\n";

Inputs array_seeds() {
    Inputs seeds;
    for (const char* name : {"pyg.npz", "pyg_odd_types.npz", "heterophilous.npz", "csr.npz",
                             "pickled_csr.npz", "dense_adjacency.npz"}) {
        const auto archive = fixture_file(name).open_archive();
        auto& seed = seeds.emplace_back();
        for (const auto& [path, member] : archive.members())
            seed += path.substr(0, path.size() - 4) + "\n" +
                    read_to_end(*archive.open(member, path), path) + std::string(array_mark);
    }
    return seeds;
}

void parse_arrays(std::string_view input, const fs::path& folder) {
    ArraySet arrays(folder);
    while (input.find('\n') != std::string_view::npos) {
        const std::string key(input.substr(0, input.find('\n')));
        input.remove_prefix(key.size() + 1);
        const std::string bytes(input.substr(0, input.find(array_mark)));
        input.remove_prefix(std::min(input.size(), bytes.size() + array_mark.size()));
        add_npy(arrays, key, file_with(folder / (to_text(input.size()) + ".npy"), bytes));
    }
    check_graph(read_array_graph(arrays, folder));
}

void parse_pickle(std::string_view input, const fs::path& /*folder*/) {
    const auto pickle = std::make_shared<Pickle>(input, "input");
    const auto& root = pickle->root();
    if (root.kind == PickleValue::Kind::Dictionary) {
        for (std::size_t at = 1; at < root.items.size(); at += 2) pickle->integers(*root.items[at]);
    } else if (root.text.starts_with("cs")) {
        SparseMatrix(pickle, root).for_each_entry([](auto, auto, auto) {});
    } else {
        pickle->array(root).read_texts();
    }
}

Inputs pt_seeds() {
    Inputs seeds;
    for (const std::string name : {"ordered", "data", "processed", "views", "sparse"}) {
        const auto archive = fixture_file("pt/" + name + ".pt").open_archive();
        seeds.push_back(
            read_to_end(*archive.open(archive.members().at(name + "/data.pkl"), name), name));
    }
    return seeds;
}

/// The input is the pickle, and its storages are all zeros.
void parse_pt(std::string_view input, const fs::path& folder) {
    static const std::string storage(128, '\0');
    ZipWriter archive;
    archive.add({"t/data.pkl", std::string(input), 0, {}});
    for (int key = 0; key < 7; ++key) archive.add({"t/data/" + to_text(key), storage, 0, {}});
    archive.write(folder / "t.pt");
    const auto arrays = arrays_in({folder / "t.pt", folder});
    for (const auto& key : arrays.keys()) {
        auto array = arrays.array(key);
        if (array.layout().count() > 100'000) return;
        if (array.layout().kind() == 'U') {
            array.read_texts();
        } else {
            array.read<float>();
        }
    }
    // Zeros make no valid CSR matrix, so the arrays alone decide whether the input is accepted.
    try {
        check_graph(read_array_graph(arrays, folder));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    }
}

Inputs typed_table_seeds() {
    return {
        "source,target,relation\na,b,x\nb,a,y\n\fid,node_type,n\na,u,1\nb,v,\n\fid,label\na,c\n",
        "src_type,src,dst_type,dst\nu,1,v,1\n\ftype,id\nu,1\nv,1\n",
        "\f\f\fid,label\n0,a\n1,b\n\fuser,item\n0,7\n1,8\n\fid,n\n7,1\n8,2\n"};
}

/// A directory of two parts, by path: its JSON files, and the members of its archives.
using PartitionFiles = std::map<std::string, std::map<std::string, std::string>>;

const PartitionFiles& partition_files_to_damage() {
    static const auto files = [] {
        const auto folder = fs::temp_directory_path() / ("edgewise-parts-" + to_text(::getpid()));
        write_dataset(folder / "g", generate_graph({"g", 16, 40, 2, 2, 0.5, 0.2, false, true}, 0));
        const Dataset dataset(folder / "g");
        write_partitions(dataset, partition(dataset, {2, "random"}), folder / "parts");
        PartitionFiles found;
        for (const auto& entry : fs::recursive_directory_iterator(folder / "parts")) {
            if (entry.is_directory()) continue;
            const InputFile file(entry.path());
            auto& members = found[entry.path().lexically_relative(folder / "parts")];
            if (file.extension() == ".json") {
                members[""] = file.read_all();
                continue;
            }
            const auto archive = file.open_archive();
            for (const auto& [name, member] : archive.members())
                members[name] = read_to_end(*archive.open(member, name), name);
        }
        fs::remove_all(folder);
        return found;
    }();
    return files;
}

/// Each is a file's path, a member's name and its bytes, with line ends between them.
Inputs partition_seeds() {
    Inputs seeds;
    for (const auto& [path, members] : partition_files_to_damage()) {
        if (!is_one_of(path, {"META.json", "node_map/paper.pt", "part_1/graph.pt",
                              "part_1/node_feats.pt", "part_1/edgewise.pt"}))
            continue;
        for (const auto& [name, bytes] : members) {
            if (is_one_of(name, {"", "archive/data.pkl", "archive/data/0"}))
                seeds.push_back(join(std::array{path, name, bytes}, "\n"));
        }
    }
    return seeds;
}

void parse_partitions(std::string_view input, const fs::path& folder) {
    const auto lines = split(input, '\n');
    auto files = partition_files_to_damage();
    if (lines.size() < 3 || !files.contains(std::string(lines[0])) || lines[0] == "manifest.json")
        throw InputError("no such file");
    auto& members = files.at(std::string(lines[0]));
    if (!members.contains(std::string(lines[1]))) throw InputError("no such member");
    members[std::string(lines[1])] = input.substr(lines[0].size() + lines[1].size() + 2);
    for (const auto& [path, contents] : files) {
        fs::create_directories((folder / path).parent_path());
        if (contents.contains("")) {
            file_with(folder / path, contents.at(""));
            continue;
        }
        ZipWriter archive;
        for (const auto& [name, bytes] : contents) archive.add({name, bytes, 0, {}});
        archive.write(folder / path);
    }
    check_graph(partition_files({folder, folder}).read({}));
    load_part(folder, 1, 0);
}

void read_everything_in(const InputFile& file) {
    if (!file.is_folder()) {
        file.peek(1U << 20U);
        return;
    }
    for (const auto& child : file.children()) read_everything_in(child);
}

void parse_archive(std::string_view input, const fs::path& folder) {
    read_everything_in(file_with(folder / (input.starts_with("\x1F") ? "a.gz" : "a.zip"), input));
}

Inputs archive_seeds() {
    const auto archive = fixture_file("standard/arxiv.zip").open_archive();
    const auto gzipped =
        read_to_end(*archive.open(archive.members().at("arxiv/raw/edge.csv.gz"), "seed"), "seed");
    return {fixture_file("standard/arxiv.zip").read_all(),
            fixture_file("pyg_odd_types.npz").read_all(), gzipped + gzipped};
}

Inputs ply_seeds() {
    const auto header = [](const std::string& format) {
        return "ply\nformat " + format +
               " 1.0\ncomment c\nelement vertex 3\nproperty uchar x\nproperty char y\nproperty "
               "uchar z\n"
               "element face 1\nproperty list uchar uchar vertex_indices\nproperty float "
               "quality\nend_header\n";
    };
    const std::string body("\1\2\3\4\5\6\7\1\1\3\0\1\2\0\0\0\0", 17);
    return {header("ascii") + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2 0.5\n",
            header("binary_little_endian") + body, header("binary_big_endian") + body};
}

auto fixed_seeds(Inputs seeds) {
    return [seeds = std::move(seeds)] { return seeds; };
}

}  // namespace

bool FuzzTarget::accepts(std::string_view input, const fs::path& folder) const {
    fs::remove_all(folder);
    fs::create_directories(folder);
    try {
        parse(input, folder);
    } catch (const InputError&) {
        return false;
    }
    return true;
}

std::span<const FuzzTarget> fuzz_targets() {
    static const std::vector<FuzzTarget> targets = {
        {"tables", table_seeds,
         importer_of({"edges.csv", "nodes.csv", "features.csv", "labels.txt", "graph.adjlist",
                      "train.txt"})},
        {"json", json_seeds, importer_of({"graph.json", "features.json", "labels.json"})},
        {"typed-tables", typed_table_seeds,
         importer_of({"edges.csv", "nodes.csv", "labels.csv", "users.csv", "user_rates_item.csv",
                      "item_features.csv"})},
        {"graphml",
         fixed_seeds(
             {R"(<?xml version="1.0"?><graphml><key id="a" for="node" attr.name="class" attr.type="string"><default>x</default></key>
            <key id="w" attr.name="weight"/><key id="y" yfiles.type="n"/><graph edgedefault="directed"><node id="1"><data key="a">z</data>
            <graph><node id="2"><data key="y"><y:NodeLabel>n</y:NodeLabel></data></node></graph></node>
            <edge source="1" target="3" directed="false"><data key="w">2</data></edge></graph></graphml>)"}),
         importer_of({"a.graphml", "labels.csv"})},
        {"gexf",
         fixed_seeds(
             {R"(<gexf><graph defaultedgetype="undirected"><attributes class="node"><attribute id="0" title="t" type="liststring"/>
            <attribute id="1" type="boolean"><default>true</default></attribute></attributes><nodes><node id="a" label="A" start="1">
            <attvalues><attvalue for="0" value="p|q"/></attvalues><nodes><node id="b"/></nodes></node></nodes>
            <edges><edge source="a" target="b" type="directed" weight="2"/></edges></graph></gexf>)"}),
         importer_of({"a.gexf"})},
        {"gml",
         fixed_seeds({"# c\nCreator \"x\" graph [ directed 1 node [ id 0 label \"a&amp;\" v 1 v "
                      "2.5 g [ x 1 ] ]\n"
                      "node [ id 1 label \"b\" v 3 v 4 ] edge [ source 0 target 1 value 2 ] ]"}),
         importer_of({"a.gml"})},
        {"parts",
         fixed_seeds({"source,target\n1,2\n\ftarget,source\n3,4\n\f5,6\n", "1 2\n2 3\n\f\f4 5\n"}),
         importer_of({"part-0.csv", "part-1.csv", "part-2.csv"})},
        {"conditions", fixed_seeds({"k=a,b", "n >= 1.5", "d<2021-01-01", "edges.csv:source!='1'"}),
         parse_condition},
        {"partitions", partition_seeds, parse_partitions},
        {"csv-array", fixed_seeds({"1,2.5\n,nan\n-3e2,4\n", "1\n2\n3"}), parse_csv_array},
        {"arrays", array_seeds, parse_arrays},
        {"pickle",
         [] {
             Inputs seeds;
             for (const std::string part : {"x", "allx", "tx", "y", "ally", "ty", "graph"})
                 seeds.push_back(fixture_file("planetoid/ind.toy." + part).read_all());
             return seeds;
         },
         parse_pickle},
        {"pt", pt_seeds, parse_pt},
        {"archive", archive_seeds, parse_archive},
        {"matrix-market",
         fixed_seeds(
             {"%%MatrixMarket matrix coordinate real general\n% c\n2 3 2\n1 3 -.5\n2 1 1e2\n",
              "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 3\n",
              "%%MatrixMarket matrix array integer skew-symmetric\n3 3\n1\n0\n2\n"}),
         [](std::string_view input, const fs::path& folder) {
             const auto matrix = read_matrix_market(file_with(folder / "a.mtx", input));
             check_edges(matrix.edges, matrix.rows, matrix.columns);
         }},
        {"metis", fixed_seeds({"% c\n4 2\n2 3\n1\n1\n\n", "2 1 111 2\n1 2 3 2 5\n1 2 3 1 5\n"}),
         [](std::string_view input, const fs::path& folder) {
             const auto graph = read_metis(file_with(folder / "a.graph", input));
             check_edges(graph.edges, graph.node_count, graph.node_count);
         }},
        {"off",
         fixed_seeds({"OFF\n4 1 0\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n4 0 1 2 3\n",
                      "COFF3 1 0\n# c\n0 0 0 9\n1 0 0 9\n0 1 0 9\n3 0 1 2\n"}),
         [](std::string_view input, const fs::path& folder) {
             check_mesh(read_off(file_with(folder / "a.off", input)));
         }},
        {"ply", ply_seeds,
         [](std::string_view input, const fs::path& folder) {
             check_mesh(read_ply(file_with(folder / "a.ply", input)));
         }},
    };
    return targets;
}

}  // namespace edgewise::test
