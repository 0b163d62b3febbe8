#include "core/lab/benchmarks/loader_report.h"

#include "core/base/atomic_file.h"
#include "core/base/json.h"
#include "core/base/mapped_file.h"
#include "core/data/formats/table_writer.h"
#include "core/lab/benchmarks/result_files.h"

namespace edgewise {
namespace {

using LoaderCell = ResultColumn::Cell;

LoaderCell duration_cell(std::optional<double> milliseconds) {
    return {milliseconds ? milliseconds_text(*milliseconds) : "–", milliseconds};
}

LoaderCell rate_cell(std::optional<double> rate) {
    return {rate ? fixed(100 * *rate, 1) + "%" : "–", rate};
}

LoaderCell bytes_cell(std::int64_t bytes) {
    return bytes > 0 ? LoaderCell{readable_bytes(bytes), double(bytes)} : LoaderCell{"–"};
}

std::string loader_csv(std::span<const LoaderResult> results) {
    const std::vector<std::string> columns{"placement",
                                           "variation",
                                           "step_ms",
                                           "wait_ms",
                                           "gpu_cache_miss_rate",
                                           "cpu_cache_miss_rate",
                                           "peak_memory_bytes",
                                           "peak_gpu_memory_bytes",
                                           "loss",
                                           "note"};
    auto text = join(columns, ",") + "\n";
    for (const auto& result : results) text += csv_line(Json(result), columns);
    return text;
}

}  // namespace

std::span<const LoaderColumn> loader_columns() {
    using Result = const LoaderResult&;
    static const std::vector<LoaderColumn> columns = {
        {tr("Placement"), [](Result result) { return LoaderCell{result.label()}; }},
        {tr("Step"), [](Result result) { return duration_cell(result.step_ms); }},
        {tr("Waiting"), [](Result result) { return duration_cell(result.wait_ms); }},
        {tr("GPU misses"), [](Result result) { return rate_cell(result.gpu_cache_miss_rate); }},
        {tr("CPU misses"), [](Result result) { return rate_cell(result.cpu_cache_miss_rate); }},
        {tr("Memory"), [](Result result) { return bytes_cell(result.peak_memory_bytes); }},
        {tr("GPU memory"), [](Result result) { return bytes_cell(result.peak_gpu_memory_bytes); }},
        {tr("Loss"),
         [](Result result) {
             return LoaderCell{result.loss ? fixed(*result.loss, 4) : "–", result.loss};
         }},
        {tr("Remark"), [](Result result) { return LoaderCell{result.note}; }},
    };
    return columns;
}

const LoaderResult* fastest_of(std::span<const LoaderResult> results) {
    const LoaderResult* fastest = nullptr;
    for (const auto& result : results) {
        if (result.step_ms && (fastest == nullptr || result.step_ms < fastest->step_ms))
            fastest = &result;
    }
    return fastest;
}

void write_loader_file(const std::filesystem::path& file, std::span<const LoaderResult> results) {
    check_results_file_name(file);
    const auto ending = lowercase(file.extension().string());
    const auto json = json_text({{"cases", results}}, 1) + "\n";
    if (ending == ".json" || table_format_of(file)) {
        write_table_file(file, ending == ".json" ? json : loader_csv(results));
    } else {
        draw_with_workbench(file, {"--draw-loader"}, json);
    }
}

std::vector<LoaderResult> read_loader_file(const std::filesystem::path& file) {
    return Json::parse(MappedFile(file).bytes()).at("cases").get<std::vector<LoaderResult>>();
}

}  // namespace edgewise
