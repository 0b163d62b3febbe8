#include "core/data/tables/file_kinds.h"

#include <algorithm>

#include "core/data/formats/arrow_table.h"
#include "core/data/formats/open_table.h"
#include "core/data/formats/table_parts.h"
#include "core/data/formats/text_encoding.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

using Words = std::initializer_list<std::string_view>;

std::vector<std::string> words_of_name(const InputFile& file) {
    return words_in(std::filesystem::path(file.name()).stem().string());
}

/// Empty if the file is unreadable. That error is reported later, when the file is imported.
std::string first_line_of(const InputFile& file) {
    try {
        if (is_arrow_file(file) && file.is_file())
            return join(ArrowTable(file, {}).sample().front().cells, ",");
        const auto start = file.is_file() ? recode_to_utf8(file.peek(128)) : "";
        return start.substr(0, start.find_first_of("\r\n"));
    } catch (const Error&) {
        return {};
    }
}

bool is_konect_file(const InputFile& file) {
    return file.name().starts_with("out.") && !konect_form(file).empty();
}

}  // namespace

bool holds_predictions(const InputFile& file) {
    const auto words = words_in(first_line_of(file));
    const auto start =
        join(std::span(words).first(std::min<std::size_t>(words.size(), 4)), ",") + ",";
    return std::ranges::any_of(
               std::array{"node,", "graph,", "source,target,", "source,relation,target,"},
               [&](const std::string& ids) { return start.starts_with(ids + "prediction,"); }) ||
           start.starts_with("node,embedding,0,") || start.starts_with("node,type,embedding,0,");
}

bool holds_scored_links(const InputFile& file) {
    return is_one_of(first_line_of(file), {"source,target,score", "source,relation,target,score"});
}

std::string konect_form(const InputFile& file) {
    if (is_arrow_file(file)) return {};
    const auto line = first_line_of(file);
    const auto words = words_in(line);
    const bool is_header =
        line.starts_with('%') && !words.empty() && is_one_of(words[0], {"sym", "asym", "bip"});
    return is_header ? words[0] : "";
}

bool is_planetoid_part(const InputFile& file) {
    return file.name().starts_with("ind.");
}

bool is_array_file(const InputFile& file) {
    // PyG's pre_filter.pt and pre_transform.pt hold settings, not data.
    return is_one_of(file.extension(), {".npz", ".npy", ".pt", ".pth"}) &&
           !is_one_of(file.stem(), {"pre_filter", "pre_transform"});
}

bool is_numbered_graph(const InputFile& file) {
    return is_one_of(file.extension(), {".mtx", ".mm", ".graph", ".mgraph", ".metis"});
}

bool is_split_file(const InputFile& file) {
    return is_array_file(file) && file.stem().find("split") != std::string::npos;
}

bool is_edge_table(const InputFile& file) {
    const auto kind = kind_by_name(file);
    return is_table_file(file) && (kind == TableKind::Edges || kind == TableKind::Adjacency);
}

bool is_part_of_split(const InputFile& file) {
    const auto kind = kind_by_name(file);
    return is_array_file(file) &&
           (kind == TableKind::Train || kind == TableKind::Valid || kind == TableKind::Test);
}

bool is_one_array(const InputFile& file) {
    const auto kind = kind_by_name(file);
    return is_array_file(file) && !is_split_file(file) && !is_part_of_split(file) &&
           (file.extension() == ".npy" || kind == TableKind::Features || kind == TableKind::Labels);
}

bool is_table_file(const InputFile& file) {
    if (is_konect_file(file)) return true;
    const bool by_ending =
        is_json_file(file) || is_arrow_file(file) || is_folder_of_parts(file) ||
        is_one_of(file.extension(), {".csv", ".tsv", ".txt", ".tab", ".dat", ".edges", ".edgelist",
                                     ".el", ".ncol", ".adjlist", ".adj", ".cites", ".content"});
    const auto words = words_of_name(file);
    return by_ending &&
           std::ranges::none_of(
               words,
               [](const auto& word) {
                   return is_one_of(word,
                                    {"readme", "license", "licence", "citing", "release", "meta",
                                     "metadata", "manifest", "requirements", "changelog"});
               }) &&
           file.stem() != "citation";
}

std::optional<TableKind> kind_by_name(const InputFile& file) {
    const auto words = words_of_name(file);
    const auto has = [&](Words starts) {
        return std::ranges::any_of(words, [&](const auto& word) {
            return std::ranges::any_of(starts, [&](auto start) { return word.starts_with(start); });
        });
    };
    const auto is_only = [&](Words parts) {
        const auto is_part = [&](const auto& word) { return is_one_of(word, parts); };
        return std::ranges::any_of(words, is_part) &&
               std::ranges::all_of(words, [&](const auto& word) {
                   return is_part(word) || is_one_of(word, {"idx", "id", "ids", "index", "indices",
                                                            "nodes", "set", "mask", "masks"});
               });
    };
    const auto ending = file.extension();
    if (is_one_of(ending, {".edges", ".edgelist", ".el", ".ncol", ".cites"}) ||
        is_konect_file(file))
        return TableKind::Edges;
    if (ending == ".content") return TableKind::Nodes;
    if (ending.starts_with(".adj") || has({"adj", "neighbo"})) return TableKind::Adjacency;
    if (is_only({"train", "training"})) return TableKind::Train;
    if (is_only({"val", "valid", "validation", "dev"})) return TableKind::Valid;
    if (is_only({"test"})) return TableKind::Test;
    if (has({"edge", "links", "relation"}) || is_only({"link"}) || file.stem().ends_with("edges") ||
        file.stem().ends_with("edgelist")) {
        return TableKind::Edges;
    }
    const bool features = has({"feat", "attr", "embed"}) || is_only({"x"});
    const bool labels = has({"label", "target", "classes"}) || is_only({"y"}) ||
                        std::ranges::count(words, "class") > 0;
    if (features != labels) return features ? TableKind::Features : TableKind::Labels;
    if (features) return TableKind::Nodes;
    if (has({"split"})) return TableKind::Split;
    if (has({"node", "vertex", "vertices"})) return TableKind::Nodes;
    return std::nullopt;
}

InputError unknown_format(const InputFile& file) {
    const auto ending = file.extension();
    auto remedy =
        tr("If it is an edge list, name it with --edges. The manual's page on datasets has the "
           "formats.");
    if (is_one_of(ending, {".xlsx", ".xls", ".ods", ".orc", ".avro"}))
        remedy = tr("Save the table as CSV or Parquet.");
    if (is_one_of(ending, {".bz2", ".xz", ".zst", ".7z", ".rar"}))
        remedy = tr("Unpack it first: only gzip, zip and tar are read as they are.");
    if (is_one_of(ending, {".mat", ".bin", ".pkl", ".pickle"}))
        remedy =
            tr("Save its arrays with numpy.savez, as edge_index, x and y; or for point clouds as "
               "pos and y.");
    if (is_one_of(ending, {".net", ".dot", ".gephi", ".gdf"}))
        remedy = tr("Export it as GraphML, or its nodes and edges as CSV.");
    return InputError(tr("The format of %1 is not recognised.", file.path()), remedy);
}

}  // namespace edgewise
