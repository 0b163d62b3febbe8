#pragma once

#include "core/lab/benchmarks/comparison.h"
#include "core/lab/benchmarks/loader_bench.h"

// A loader benchmark's results, for people and for files.
namespace edgewise {

struct LoaderColumn {
    std::string title;
    ResultColumn::Cell (*cell)(const LoaderResult&);
};
std::span<const LoaderColumn> loader_columns();

/// The fastest result, or null.
const LoaderResult* fastest_of(std::span<const LoaderResult> results);

/// JSON, CSV, PDF, SVG or PNG, as `write_results_file` does.
void write_loader_file(const std::filesystem::path& file, std::span<const LoaderResult> results);
std::vector<LoaderResult> read_loader_file(const std::filesystem::path& file);

}  // namespace edgewise
