#include "core/data/formats/off.h"

#include "core/data/formats/mesh_file.h"

namespace edgewise {
namespace {

/// Reads the keyword and returns the next word. ModelNet files often have no space between them.
std::string_view word_after_off_keyword(MeshFile& file) {
    file.expect_line();
    const auto word = file.next_word();
    const auto keyword = word.substr(0, word.find_first_of("-0123456789"));
    // The prefixes announce extra columns after x, y and z.
    if (!is_one_of(lowercase(keyword), {"off", "coff", "noff", "cnoff", "ncoff", "stoff", "stcoff",
                                        "stnoff", "stcnoff"})) {
        throw file.unexpected(word, tr("the keyword OFF"));
    }
    if (keyword.size() < word.size()) return word.substr(keyword.size());
    if (!file.line_has_more()) file.expect_line();
    return file.next_word();
}

}  // namespace

Mesh read_off(const InputFile& input) {
    MeshFile file(input);
    const auto first = word_after_off_keyword(file);
    if (first == "BINARY") {
        throw file.error(tr("binary OFF cannot be read."), tr("Save it as text, or as PLY."));
    }
    const auto vertices = file.as_count(first);
    const auto faces = file.as_count(file.next_word());

    Mesh mesh;
    for (std::int32_t vertex = 0; vertex < vertices; ++vertex) {
        file.expect_line();
        for (double& value : mesh.vertices.emplace_back())
            value = file.as_coordinate(file.next_number());
    }
    std::vector<std::int32_t> corners;
    for (std::int32_t face = 0; face < faces; ++face) {
        file.expect_line();
        corners.clear();
        for (auto left = file.as_list_length(file.next_number()); left > 0; --left)
            corners.push_back(file.as_corner(file.next_number(), vertices));
        mesh.add_polygon(corners);
    }
    file.expect_end();
    return mesh;
}

}  // namespace edgewise
