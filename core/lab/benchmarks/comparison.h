#pragma once

#include <span>

#include "core/runs/workspace/bench_records.h"

// Compares benchmark results, for tables, CSV files and plots.
namespace edgewise {

/// Whether two results are of the same work on graphs of the same size.
bool is_same_work(const BenchResult& one, const BenchResult& other);
bool is_same_device(const Hardware& one, const Hardware& other);

struct ComparedResult : BenchResult {
    /// The host's name, plus its processor if another host in the comparison has the same name.
    std::string device;
    /// `name()`, plus the device if there are several, plus the ID if that is still not unique.
    std::string label;
    /// How this workload differs from the others in the comparison.
    std::string work;
    bool is_baseline = false;
    /// The baseline's median time divided by this result's.
    std::optional<double> speedup;
    /// Whether the interquartile range overlaps the baseline's, or the medians are within 2%.
    bool within_noise = false;
    /// Whether the baseline was chosen by ID and has a different workload.
    bool against_other_work = false;

    bool operator==(const ComparedResult&) const = default;
};

/// Groups the results by workload. A group's baseline is the result that `baseline` names by label
/// or variant, or else its first timed result. A baseline given by ID applies to all workloads.
std::vector<ComparedResult> compare_results(std::span<const BenchResult> results,
                                            const std::string& baseline = {});

/// Splits the output of `compare_results` into a span for each workload.
std::vector<std::span<const ComparedResult>> by_workload(std::span<const ComparedResult> results);

/// The fastest of Edgewise's own results, or null.
const ComparedResult* winner_of(std::span<const ComparedResult> results);

/// A column of a table for people to read. Cells sort by their number, if they have one.
struct ResultColumn {
    struct Cell {
        std::string text;
        std::optional<double> number = {};
    };
    std::string title;
    Cell (*cell)(const ComparedResult&);
};
std::span<const ResultColumn> result_columns();

/// Such as "12.3 ms".
std::string milliseconds_text(double milliseconds);

/// The device, the graph's size, any concurrent training, and how IO was obtained.
std::string conditions_text(const BenchResult& result);

/// An entry of `variants` in the JSON of `bench`.
nlohmann::json compared_json(const ComparedResult& result);

}  // namespace edgewise
