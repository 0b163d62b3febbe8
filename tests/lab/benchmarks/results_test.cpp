#include "core/base/json.h"
#include "core/experiment/settings/parameter.h"
#include "core/experiment/settings/resolve.h"
#include "core/lab/benchmarks/result_files.h"
#include "core/lab/benchmarks/study_files.h"
#include "core/lab/benchmarks/workload.h"
#include "core/runs/workspace/benchmarks.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

BenchResult timed_result(std::int64_t id, const std::string& variant,
                         const std::vector<double>& times,
                         const Workload& workload = {"gat", "g"}) {
    BenchResult result;
    result.id = id;
    result.uid = to_text(id);
    result.variant = variant;
    result.workload = workload;
    result.hardware.host = "here";
    result.created = double(id);
    result.measured = {.status = BenchStatus::Timed,
                       .error = 1e-6,
                       .nodes = 5,
                       .edges = 9,
                       .times_ms = times,
                       .peak_bytes = 3 << 20,
                       .io_bytes = 1 << 29,
                       .io_source = "calculated"};
    return result;
}

std::string speedups_text(const std::vector<ComparedResult>& results) {
    std::vector<std::string> parts;
    parts.reserve(results.size());
    for (const auto& result : results) {
        parts.push_back(result.label + " " + (result.speedup ? fixed(*result.speedup, 2) : "-") +
                        (result.within_noise ? " noise" : ""));
    }
    return join(parts);
}

Workload case_of(int figure, std::size_t index, const std::string& dataset) {
    auto workload = study_of_figure(figure).cases.at(index).workload;
    workload.dataset = dataset;
    if (workload.model != "edgeconv") workload.batch = 0;
    return workload;
}

DatasetInfo trainable_dataset(std::int64_t points = 0) {
    DatasetInfo info;
    info.name = "d";
    info.nodes = 100;
    info.features = 3 * std::max<std::int64_t>(points, 1);
    info.classes = 3;
    info.points = points;
    info.splits = {{70, 10, 20}};
    info.profile.labels.resize(1);
    return info;
}

}  // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The expected values are NumPy's.
    static void quantiles_are_interpolated() {
        const auto measured = timed_result(1, "naive", {10, 1, 4, 2}).measured;
        QCOMPARE(measured.median_ms(), 3.0);
        QCOMPARE(measured.iqr_ms(), 5.5 - 1.75);
    }

    static void any_row_can_be_the_baseline() {
        std::vector results{
            timed_result(1, "naive", {}), timed_result(2, "reorganized", {39, 40, 41}),
            timed_result(3, "fused", {8, 10, 14}), timed_result(4, "recompute", {10, 11, 12}),
            timed_result(5, "fused", {5}, {"monet", "g"})};
        results[0].measured.status = BenchStatus::OutOfMemory;
        COMPARE_TEXT(speedups_text(compare_results(results)),
                     "naive -, reorganized 1.00, fused 4.00, recompute 3.64, fused 1.00");
        COMPARE_TEXT(speedups_text(compare_results(results, "fused")),
                     "naive -, reorganized 0.25, fused 1.00, recompute 0.91 noise, fused 1.00");
        COMPARE_TEXT(speedups_text(compare_results(results, "5")),
                     "naive -, reorganized 0.12, fused 0.50, recompute 0.45, fused 1.00");
        QVERIFY(compare_results(results, "5")[1].against_other_work);
        const std::array same_kernel{timed_result(1, "naive", {4}, {"edgeconv", "g"}),
                                     timed_result(2, "fused", {1}, {"edgeconv", "g"})};
        COMPARE_TEXT(speedups_text(compare_results(same_kernel, "recompute")),
                     "naive 0.25, fused 1.00");
        // A graph of the same name but another size is other work.
        results[2].measured.edges = 99;
        COMPARE_TEXT(speedups_text(compare_results(std::span(results).subspan(1, 2))),
                     "reorganized 1.00, fused 1.00");
    }

    static void results_travel_between_workspaces_once() {
        const Scratch scratch;
        std::vector results{
            timed_result(1, "naive", {1.25, 2}, {"gat", "=a,\"b\" '); DROP TABLE runs; --"}),
            timed_result(2, "fused", {0.5})};
        const auto file = scratch.write("r.json", "\xEF\xBB\xBF" + results_json_text(results));
        const Workspace workspace(scratch / "workspace");
        for (const std::int64_t expected : {2, 0}) {
            auto read = read_results_file(file);
            QCOMPARE(store_results(workspace, read), expected);
        }
        QVERIFY(list_results(workspace) == results);
        QVERIFY(results_csv(compare_results(results)).find("gat,naive,\"'=a,\"\"b\"\" ');") !=
                std::string::npos);
        VERIFY_ERROR(InputError, "no result 7",
                     delete_results(workspace, std::array<std::int64_t, 2>{1, 7}));
        QCOMPARE(list_results(workspace).size(), 2U);
    }

    static void a_bad_file_is_named_with_its_fault() {
        const Scratch scratch;
        const auto good = Json::parse(results_json_text(std::array{timed_result(1, "naive", {1})}));
        const auto read_with = [&](const char* pointer, const Json& value) {
            auto json = good;
            json[Json::json_pointer(pointer)] = value;
            return read_results_file(scratch.write("r.json", json.dump()));
        };
        VERIFY_ERROR(InputError, "newer Edgewise", read_with("/format", 2));
        VERIFY_ERROR(InputError, "no benchmark results", read_with("/results", 2));
        VERIFY_ERROR(InputError, "result 1 needs 'times_ms'",
                     read_with("/results/0/measured/times_ms", Json::array()));
        VERIFY_ERROR(InputError, "result 1 needs 'times_ms'",
                     read_with("/results/0/measured/times_ms/0", 0));
        VERIFY_ERROR(InputError, "no known 'status'",
                     read_with("/results/0/measured/status", "okay"));
        VERIFY_ERROR(InputError, "unknown model 'x'", read_with("/results/0/workload/model", "x"));
        VERIFY_ERROR(InputError, "result 1 needs shapes",
                     read_with("/results/0/workload/heads", 0));
        VERIFY_ERROR(InputError, "result 1 is damaged",
                     read_with("/results/0/workload/width", "wide"));
        VERIFY_ERROR(InputError, "r.json cannot be read",
                     read_results_file(scratch.write("r.json", "a,b\n1,2\n")));
    }

    static void a_figure_shows_the_latest_of_each_device_and_peer() {
        const auto work = case_of(11, 0, "generated-reddit-0.1");
        std::vector stored{timed_result(1, "recompute", {9}, work),
                           timed_result(2, "recompute", {8}, work),
                           timed_result(3, "recompute", {4}, work), timed_result(4, "", {16}, work),
                           timed_result(5, "recompute", {1}, case_of(11, 0, "cora"))};
        stored[2].hardware.host = "far/away";
        stored[3].system = "dgl";
        const auto shown =
            compare_results(results_of_study(stored, study_of_figure(11), stored[0].hardware));
        COMPARE_TEXT(speedups_text(shown),
                     "dgl on here 1.00, recompute on here 2.00, recompute on far/away 4.00");
        COMPARE_TEXT(study_csv_files(study_of_figure(11), shown, CsvForm::Headerless)
                         .at("figure11_far-away.csv"),
                     "train_GAT_our,dataset=generated-reddit-0.1,head=4,f=64,latency=0.004000000s,"
                     "memory=3.0MB\n");
    }

    static void a_figures_results_are_listed_for_either_device() {
        const auto& study = study_of_figure(7);
        const auto work = study.cases.front().workload;
        std::vector stored(2, timed_result(1, study.cases.front().variants.front(), {9}, work));
        for (auto& result : stored) result.figure = 7;
        stored[1].workload.device = "cuda";
        QCOMPARE(results_of_study(stored, study, stored[0].hardware).size(), 2);
        QCOMPARE(results_of_study(stored, study, stored[0].hardware, "cuda").size(), 1);
    }

    static void machines_of_one_name_are_told_apart() {
        std::vector results{timed_result(1, "fused", {2}), timed_result(2, "fused", {1})};
        results[0].hardware = {.host = "vm",
                               .system = {},
                               .processor = "A",
                               .cores = 2,
                               .vector_instructions = {},
                               .gpus = {}};
        results[1].hardware = results[0].hardware;
        results[1].hardware.cores = 8;
        COMPARE_TEXT(speedups_text(compare_results(results)),
                     "fused on vm, 2 cores of A 1.00, fused on vm, 8 cores of A 2.00");
    }

    /// The expected rows follow the example data of the paper's artifact.
    static void headerless_files_have_the_artifacts_fields() {
        const auto files_of = [](int figure, std::size_t index, const char* variant) {
            const auto result = timed_result(1, variant, {125}, case_of(figure, index, "cora"));
            std::string text;
            for (const auto& file : study_csv_files(
                     study_of_figure(figure), compare_results({&result, 1}), CsvForm::Headerless))
                text += file.second;
            return text;
        };
        const std::string figures = "latency=0.125000000s,memory=3.0MB\n";
        COMPARE_TEXT(files_of(7, 0, "recompute"), "train_GAT_our,dataset=cora,head=1,f=128," +
                                                      figures + "gatconv,our,cora,0.500000000\n");
        COMPARE_TEXT(files_of(7, 7, "fused"), "train_edgeconv_our,dataset=cora,k=40,batch=64," +
                                                  figures + "edgeconv,our,4064,0.500000000\n");
        COMPARE_TEXT(files_of(8, 0, "naive"),
                     "gat_without_reorg," + figures + "gatconv,withoutreorg,0.500000000\n");
        COMPARE_TEXT(files_of(9, 2, "fused"),
                     "monet_with_fusion," + figures + "gmmconv,our,0.500000000\n");
        COMPARE_TEXT(files_of(10, 1, "fused"), "train_monet_stash,dataset=cora,k=2,d=1," + figures);
    }

    static void stand_ins_shrink_with_the_memory() {
        const auto& cases = study_of_figure(7).cases;
        const auto [pubmed, reddit, clouds] =
            std::tie(cases[2].workload, cases[3].workload, cases[7].workload);
        QCOMPARE(scale_that_fits(reddit, 128 * gibibyte), 1.0);
        QCOMPARE(scale_that_fits(reddit, 8 * gibibyte), 0.1);
        QCOMPARE(scale_that_fits(pubmed, gibibyte), 1.0);
        QCOMPARE(scale_that_fits(clouds, 8 * gibibyte), 0.25);
    }

    static void impossible_shapes_and_settings_are_refused() {
        const auto graph = trainable_dataset();
        const auto clouds = trainable_dataset(64);
        VERIFY_ERROR(InputError, "one of gat, gatv2, transformer, edgeconv, monet",
                     checked_workload({"sage", "d"}, graph));
        VERIFY_ERROR(InputError, "shared by 5 heads",
                     checked_workload({.model = "gat", .dataset = "d", .heads = 5}, graph));
        VERIFY_ERROR(InputError, "--pseudo-dims must be",
                     checked_workload({.model = "monet", .dataset = "d", .pseudo_dims = 0}, graph));
        VERIFY_ERROR(InputError, "Lower --batch or --points",
                     checked_workload({"edgeconv", "d"}, clouds));
        VERIFY_ERROR(SettingError, "only its fused kernel",
                     resolve_config({{"variant", "naive"}}, graph));
        VERIFY_ERROR(SettingError, "shared by 5 heads",
                     resolve_config({{"model", "gat"}, {"heads", "5"}}, graph));
        VERIFY_ERROR(SettingError, "is a graph", resolve_config({{"sampler", "knn"}}, graph));
        VERIFY_ERROR(SettingError, "holds point clouds",
                     resolve_config({{"model", "gat"}}, clouds));
        VERIFY_ERROR(SettingError, "has 64", resolve_config({{"points", "65"}}, clouds));
        VERIFY_ERROR(SettingError, "Batch norm",
                     resolve_config({{"batch_size", "3"}, {"ranks", "2"}}, clouds));
        QCOMPARE(resolve_config({{"model", "gat"}, {"hidden", "20"}}, graph).heads, 4);
        COMPARE_TEXT(resolve_config({{"model", "gat"}}, graph).variant, "recompute");
    }
};

EDGEWISE_REGISTER_TEST(ResultsTest)
#include "results_test.moc"
