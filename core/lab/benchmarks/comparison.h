#pragma once

#include <span>

#include "core/runs/workspace/bench_records.h"

// Results beside each other, as tables, CSV files and plots all show them.
namespace edgewise {

/// Whether two results are of the same work on graphs of the same size.
bool is_same_work(const BenchResult& one, const BenchResult& other);
bool is_same_device(const Hardware& one, const Hardware& other);

struct ComparedResult : BenchResult {
    /// The host, with its processor if another that is shown has the same name.
    std::string device;
    /// `name()`, with the device if there are several, and the number if it is still not unique.
    std::string label;
    /// What sets its workload apart from the others that are shown.
    std::string work;
    bool is_baseline = false;
    /// The baseline's median over its own.
    std::optional<double> speedup;
    /// The middle halves of their times overlap, or the medians are within 2%.
    bool within_noise = false;
    /// The baseline was chosen by its number, and did other work.
    bool against_other_work = false;

    bool operator==(const ComparedResult&) const = default;
};

/// Results of the same workload are brought together. Its baseline is the one that `baseline` names
/// by label or variant, and otherwise the first that was timed. A baseline given by number serves
/// all workloads.
std::vector<ComparedResult> compare_results(std::span<const BenchResult> results,
                                            const std::string& baseline = {});

/// Each workload's run of those results.
std::vector<std::span<const ComparedResult>> by_workload(std::span<const ComparedResult> results);

/// The fastest of Edgewise's own, or null.
const ComparedResult* winner_of(std::span<const ComparedResult> results);

/// A column for people to read. The number, if any, is what it sorts by.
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
