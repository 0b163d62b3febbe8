#include "core/lab/benchmarks/result_files.h"

#include <algorithm>
#include <cmath>

#include "core/base/atomic_file.h"
#include "core/base/json.h"
#include "core/base/mapped_file.h"
#include "core/base/system.h"
#include "core/base/temporary_file.h"
#include "core/data/formats/table.h"
#include "core/data/formats/table_writer.h"
#include "core/data/formats/text_encoding.h"
#include "core/lab/benchmarks/workload.h"
#include "core/runs/launch/doctor.h"
#include "core/runs/launch/process.h"

namespace edgewise {
namespace {

constexpr int results_format = 1;

/// The fault, as a clause that follows "result N". Empty for a valid result.
std::string what_is_wrong(const BenchResult& result) {
    const auto& measured = result.measured;
    if (result.uid.empty() || result.system.empty()) return tr("has no 'uid' or no 'system'");
    if (std::ranges::count(benchmark_models(), result.workload.model) == 0)
        return tr("is of the unknown model '%1'", result.workload.model);
    const auto is_unsound = [&](const ShapeField& field) {
        return field.matters(result.workload) && result.workload.*field.member < 1;
    };
    if (std::ranges::any_of(shape_fields(), is_unsound)) return tr("needs shapes of at least 1");
    const bool sound_times = std::ranges::all_of(
        measured.times_ms, [](double time) { return time >= 1e-9 && time <= 1e15; });
    if (measured.is_timed() && (measured.times_ms.empty() || !sound_times))
        return tr("needs 'times_ms' above zero");
    if (measured.peak_bytes.value_or(0) < 0 || measured.io_bytes.value_or(0) < 0)
        return tr("has a negative size");
    return {};
}

std::string csv_value(const Json& value) {
    if (value.is_null()) return {};
    return value.is_string() ? csv_text_cell(value.get<std::string>()) : value.dump();
}

/// The columns are keys of a result's JSON, its workload's or its hardware's.
std::string csv_of(std::span<const ComparedResult> results, std::vector<std::string> columns) {
    columns.insert(columns.begin(), {"model", "name", "dataset", "nodes", "edges", "scope",
                                     "direction", "dtype", "inputs", "width", "heads", "kernels",
                                     "pseudo_dims", "batch", "points", "knn", "degree", "status"});
    columns.insert(columns.end(), {"host", "processor", "version", "note", "gpu"});
    auto text = join(columns, ",") + "\n";
    for (const auto& result : results) {
        auto values = compared_json(result);
        values.update(Json(result.workload));
        values.update(Json(result.hardware));
        values["repeats"] = result.measured.times_ms.size();
        for (const auto& field : shape_fields()) {
            if (!field.matters(result.workload)) values[field.key] = nullptr;
        }
        if (result.workload.scope != "layer") values["inputs"] = nullptr;
        if (result.workload.degree == 0) values["degree"] = nullptr;
        text += csv_line(values, columns);
    }
    return text;
}

void draw_plot(const std::filesystem::path& file, std::span<const ComparedResult> results) {
    std::vector<std::string> words;
    const auto base = std::ranges::find(results, true, &ComparedResult::is_baseline);
    if (base != results.end()) {
        const bool is_alone = std::ranges::count(results, true, &ComparedResult::is_baseline) == 1;
        words.push_back("--baseline=" +
                        (is_alone ? to_text(base - results.begin() + 1) : base->label));
    }
    words.emplace_back("--draw");
    draw_with_workbench(
        file, words, results_json_text(std::vector<BenchResult>(results.begin(), results.end())));
}

}  // namespace

std::string csv_line(const Json& values, std::span<const std::string> columns) {
    std::vector<std::string> cells(columns.size());
    std::ranges::transform(columns, cells.begin(),
                           [&](const std::string& column) { return csv_value(values.at(column)); });
    return join(cells, ",") + "\n";
}

void draw_with_workbench(const std::filesystem::path& file, std::vector<std::string> flags,
                         std::string_view data) {
    const auto program = sibling_program("edgewise-workbench");
    if (!has_workbench()) {
        throw Error(tr("%1 was not drawn: plots need the workbench, which is not installed.", file),
                    how_to_get_workbench());
    }
    TemporaryFile unnamed({});
    unnamed.append(data);
    const auto description = std::move(unnamed).release();
    const auto for_child = std::filesystem::canonical("/proc/self/fd") / to_text(description.get());
    flags.insert(flags.begin(), program);
    flags.insert(flags.end(), {for_child, "--out", std::filesystem::absolute(file)});
    const auto outcome = capture({flags, {{"QT_QPA_PLATFORM", "offscreen"}}});
    if (outcome.exit_status != 0)
        throw Error(tr("%1 was not drawn: %2", file, join(outcome.lines, " ")));
}

std::string results_json_text(std::span<const BenchResult> results) {
    return json_text({{"format", results_format}, {"results", results}}, 1) + "\n";
}

std::vector<BenchResult> read_results_file(const std::filesystem::path& file) {
    const auto text = recode_to_utf8(MappedFile(file).bytes());
    const auto remedy = tr("Expected a .json file from 'edgewise bench export' or bench/peers.py.");
    std::vector<BenchResult> results;
    try {
        const auto json = Json::parse(text, nullptr, true, true);
        if (!json.contains("format") || !json.contains("results") || !json["results"].is_array())
            throw InputError(tr("%1 holds no benchmark results.", file), remedy);
        if (json["format"].get<int>() > results_format)
            throw InputError(tr("%1 was written by a newer Edgewise.", file),
                             tr("Upgrade Edgewise to open it."));
        for (const auto& entry : json["results"]) {
            auto& result = results.emplace_back();
            result.id = std::ssize(results);
            entry.get_to(result);
            if (entry.value("/measured/status"_json_pointer, "") !=
                status_name(result.measured.status))
                throw InputError(tr("%1: result %2 has no known 'status', such as 'timed'.", file,
                                    results.size()));
            if (const auto fault = what_is_wrong(result); !fault.empty())
                throw InputError(tr("%1: result %2 %3.", file, results.size(), fault));
        }
    } catch (const Json::exception& error) {
        const std::string_view reason = error.what();
        const auto plain = reason.substr(reason.find("] ") + 2);
        throw results.empty()
            ? InputError(tr("%1 cannot be read: %2.", file, plain), remedy)
            : InputError(tr("%1: result %2 is damaged: %3.", file, results.size(), plain));
    }
    return results;
}

std::string results_csv(std::span<const ComparedResult> results) {
    return csv_of(results, {"correct", "median_ms", "iqr_ms", "peak_bytes", "io_bytes", "io_source",
                            "speedup", "within_noise", "against_other_work", "threads", "warmup",
                            "repeats", "concurrent_runs"});
}

std::string io_csv(std::span<const ComparedResult> results) {
    return csv_of(results, {"io_bytes", "io_source"});
}

void check_results_file_name(const std::filesystem::path& file) {
    if (!table_format_of(file) &&
        !is_one_of(lowercase(file.extension().string()), {".json", ".pdf", ".svg", ".png"}))
        throw InputError(tr("%1 must end in .json, .csv, .parquet, .pdf, .svg or .png.", file));
    if (!std::filesystem::is_directory(std::filesystem::absolute(file).parent_path()))
        throw InputError(tr("The folder of %1 does not exist.", file));
}

void write_results_file(const std::filesystem::path& file,
                        std::span<const ComparedResult> results) {
    check_results_file_name(file);
    const auto ending = lowercase(file.extension().string());
    if (ending == ".json") {
        write_file(file,
                   results_json_text(std::vector<BenchResult>(results.begin(), results.end())));
    } else if (table_format_of(file)) {
        write_table_file(file, results_csv(results));
    } else {
        draw_plot(file, results);
    }
}

}  // namespace edgewise
