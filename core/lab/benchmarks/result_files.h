#pragma once

#include <filesystem>

#include "core/lab/benchmarks/comparison.h"

// Results as files: JSON that other workspaces import, CSV, and plots.
namespace edgewise {

std::string results_json_text(std::span<const BenchResult> results);

/// Throws InputError, naming the file and the result at fault.
std::vector<BenchResult> read_results_file(const std::filesystem::path& file);

/// With a header, and a row for each result whether it was timed or not.
std::string results_csv(std::span<const ComparedResult> results);
std::string io_csv(std::span<const ComparedResult> results);

/// One CSV row with these members of `values`. Strings stay text, and null becomes an empty cell.
std::string csv_line(const nlohmann::json& values, std::span<const std::string> columns);

/// Runs the workbench program to plot `data` to `file`. `data` is written to a temporary file,
/// whose path follows the last of the `flags`.
void draw_with_workbench(const std::filesystem::path& file, std::vector<std::string> flags,
                         std::string_view data);

/// Throws InputError unless `write_results_file` knows the file's extension and its folder exists.
void check_results_file_name(const std::filesystem::path& file);

/// Writes JSON, CSV, PDF, SVG or PNG, by the file's extension. Plots need the workbench program but
/// no display; this throws Error if the program is missing.
void write_results_file(const std::filesystem::path& file, std::span<const ComparedResult> results);

}  // namespace edgewise
