#include "core/lab/benchmarks/study_files.h"

#include <algorithm>

#include "core/data/formats/table.h"
#include "core/lab/benchmarks/result_files.h"

namespace edgewise {
namespace {

/// The variant's name in the paper's artifact. The name "dgl" is reserved for DGL itself.
std::string artifact_variant(const BenchResult& result, int figure) {
    if (result.variant.empty()) return result.system;
    if (figure == 8) return result.variant == "naive" ? "withoutreorg" : "withreorg";
    if (is_one_of(result.variant, {"naive", "reorganized"})) return "nofusion";
    return figure == 10 && result.variant == "fused" ? "stash" : "our";
}

std::string artifact_label(const BenchResult& result, int figure) {
    const auto& workload = result.workload;
    const auto variant = artifact_variant(result, figure);
    if (workload.scope == "layer") {
        static const std::map<std::string, std::string> endings = {
            {"withoutreorg", "without_reorg"},
            {"withreorg", "with_reorg"},
            {"nofusion", "without_fusion"},
            {"our", "with_fusion"}};
        return csv_text_cell(workload.model + "_" +
                             (endings.contains(variant) ? endings.at(variant) : variant));
    }
    auto settings = substitute("k=%1,batch=%2", {to_text(workload.knn), to_text(workload.batch)});
    if (is_one_of(workload.model, {"gat", "gatv2", "transformer"}))
        settings = substitute("head=%1,f=%2",
                              {to_text(workload.heads), to_text(workload.width / workload.heads)});
    if (workload.model == "monet")
        settings =
            substitute("k=%1,d=%2", {to_text(workload.kernels), to_text(workload.pseudo_dims)});
    const auto name =
        substitute("train_%1_%2", {workload.model == "gat" ? "GAT" : workload.model, variant});
    return join(
        std::array{csv_text_cell(name), csv_text_cell("dataset=" + workload.dataset), settings},
        ",");
}

std::string artifact_time_row(const BenchResult& result, int figure) {
    const auto& measured = result.measured;
    if (!measured.is_timed()) return {};
    return substitute(
        "%1,latency=%2s,memory=%3MB\n",
        {artifact_label(result, figure), fixed(measured.median_ms() / 1000, 9),
         measured.peak_bytes ? fixed(double(*measured.peak_bytes) / 0x1p20, 1) : "nan"});
}

std::string artifact_io_row(const BenchResult& result, int figure) {
    static const std::map<std::string, std::string> operators = {
        {"gat", "gatconv"}, {"edgeconv", "edgeconv"}, {"monet", "gmmconv"}};
    const auto& workload = result.workload;
    if (!result.measured.io_bytes) return {};
    std::vector cells{operators.contains(workload.model) ? operators.at(workload.model)
                                                         : csv_text_cell(workload.model),
                      csv_text_cell(artifact_variant(result, figure))};
    if (figure == 7) {
        cells.push_back(workload.model == "edgeconv"
                            ? to_text(workload.knn) + to_text(workload.batch)
                            : csv_text_cell(workload.dataset));
    }
    cells.push_back(fixed(double(*result.measured.io_bytes) / 0x1p30, 9));
    return join(cells, ",") + "\n";
}

std::string file_name_part(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
    return text.substr(0, 200);
}

}  // namespace

std::map<std::string, std::string> study_csv_files(const Study& study,
                                                   std::span<const ComparedResult> results,
                                                   CsvForm form) {
    const auto stem = "figure" + to_text(study.figure);
    std::map<std::string, std::string> files;
    const bool headed = form == CsvForm::WithHeaders;
    files[stem + ".csv"] = headed ? results_csv(results) : "";
    if (study.has_io) files[stem + "_io.csv"] = headed ? io_csv(results) : "";
    if (headed) return files;
    for (const auto& result : results) {
        const auto row = artifact_time_row(result, study.figure);
        files[stem + ".csv"] += row;
        if (study.has_io) files[stem + "_io.csv"] += artifact_io_row(result, study.figure);
        // A row does not name its device, so each device gets its own file.
        if (study.figure == 11)
            files[substitute("%1_%2.csv", {stem, file_name_part(result.device)})] += row;
    }
    return files;
}

}  // namespace edgewise
