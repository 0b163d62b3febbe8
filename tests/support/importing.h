#pragma once

#include <map>

#include "core/data/formats/npy.h"
#include "core/data/library/dataset_store.h"
#include "tests/support/helpers.h"

namespace edgewise::test {

/// By name.
using FileContents = std::map<std::string, std::string>;

/// Imports a folder that holds these files, with its edges as stored unless `request` says
/// otherwise. Its `path`, if any, is relative to that folder.
Dataset imported_files(const FileContents& files, ImportRequest request = {});

Dataset imported_path(const std::filesystem::path& path);

/// Each edge as "source>destination" by the user's IDs, in ascending order.
std::string named_edges_text(const Dataset& dataset);

/// Each type of node and edge with its count, as in "paper 3, author 2; author__writes__paper 4".
std::string types_text(const DatasetInfo& info);

/// A seeded graph with whatever a dataset can hold: types, names, weights, times and more.
RawGraph random_typed_graph(std::int64_t seed);

/// The header, and then a line for each number from 0 up to `rows`.
std::string table_of(const std::string& header, int rows,
                     const std::function<std::string(int)>& line);

std::string npy_of(const Shape& shape, const std::vector<double>& values);

bool has_note(const Dataset& dataset, const std::string& text);

std::string gzipped(std::string_view bytes);
std::string zipped(const FileContents& files);

}  // namespace edgewise::test
