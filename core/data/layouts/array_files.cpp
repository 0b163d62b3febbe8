#include "core/data/layouts/array_files.h"

#include <algorithm>

#include "core/data/formats/npz.h"
#include "core/data/formats/pt_reader.h"
#include "core/data/formats/sparse_matrix.h"
#include "core/data/formats/text_reader.h"
#include "core/data/layouts/array_import.h"
#include "core/data/tables/file_kinds.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {

ArraySet arrays_in(const InputFile& file, const Progress& progress) {
    ArraySet arrays(file.path());
    if (is_one_of(file.extension(), {".pt", ".pth"})) return read_pt(file, progress);
    if (file.extension() == ".npy") {
        add_npy(arrays, file.stem(), file, progress);
        return arrays;
    }
    const NpzReader archive(file, progress);
    const bool has_features = file.stem() == "x" || file.stem().find("feat") != std::string::npos ||
                              file.stem().find("attr") != std::string::npos;
    const std::string matrix_prefix = has_features ? "x_" : "adj_";
    arrays.add_all(archive, SparseMatrix::is_saved_in(archive) ? matrix_prefix : "");
    return arrays;
}

ArraySet arrays_in(const std::vector<InputFile>& files, const std::filesystem::path& whole,
                   const Progress& progress) {
    ArraySet arrays(whole);
    for (const auto& file : files) arrays.add_all(arrays_in(file, progress));
    const auto stand_in = [&](TableKind kind, const std::string& key) {
        std::vector<std::string> candidates;
        for (const auto& file : files) {
            if (kind_by_name(file) == kind && arrays.has(file.stem()) &&
                !file.stem().ends_with("names"))
                candidates.push_back(file.stem());
        }
        if (candidates.size() == 1) arrays.rename(candidates[0], key);
    };
    if (!has_feature_arrays(arrays)) stand_in(TableKind::Features, "x");
    if (!has_label_array(arrays)) stand_in(TableKind::Labels, "y");
    return arrays;
}

GraphFiles array_files(const std::vector<InputFile>& files, const InputFile& whole,
                       EdgeSource edges, const LabelChoices& labels) {
    const auto read = [=](const Progress& progress) {
        const auto arrays = arrays_in(files, whole.path(), progress);
        if (edges == EdgeSource::Arrays && !has_edge_arrays(arrays) && !arrays.has("pos")) {
            throw InputError(tr("%1 holds no edges; its arrays are: %2.", whole.path(),
                                heading_list(arrays.keys(), 20)),
                             tr("Expected 'edge_index', 'edges', or a matrix 'adj'."));
        }
        auto graph = read_own_array_graph(arrays, whole.scratch(), labels);
        if (const auto unused = unused_array_keys(arrays); !unused.empty()) {
            graph.notes.push_back(tr("Arrays that were not used: %1.", heading_list(unused, 20)));
            if (!has_feature_arrays(arrays) || !has_label_array(arrays))
                graph.notes.back() += " " + tr("Features are read from 'x' and labels from 'y'.");
        }
        return graph;
    };
    const bool are_tensors = files.front().extension().starts_with(".pt");
    return {are_tensors ? tr("PyTorch tensors") : tr("NumPy arrays"), files, read, true};
}

}  // namespace edgewise
