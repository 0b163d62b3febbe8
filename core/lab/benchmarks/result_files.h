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

/// These members of an object as one row, with text kept as text and null left empty.
std::string csv_line(const nlohmann::json& values, std::span<const std::string> columns);

/// Has the workbench program draw `data` to the file. The last flag is given the data's own file.
void draw_with_workbench(const std::filesystem::path& file, std::vector<std::string> flags,
                         std::string_view data);

/// Throws InputError unless `write_results_file` knows this file's ending and its folder exists.
void check_results_file_name(const std::filesystem::path& file);

/// JSON, CSV, PDF, SVG or PNG, by the file's ending. The workbench program draws plots, with no
/// display; without it, this throws Error.
void write_results_file(const std::filesystem::path& file, std::span<const ComparedResult> results);

}  // namespace edgewise
