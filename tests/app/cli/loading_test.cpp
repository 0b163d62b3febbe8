#include "core/graph/generator.h"
#include "core/lab/benchmarks/dram_profile.h"
#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

class LoadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The features are 320 MiB, and a batch has at most 64 · 6 · 6 of their 81,920 rows.
    static void features_on_disk_give_the_same_losses_within_their_budget() {
        constexpr std::int64_t budget = std::int64_t{80} << 20U;
        const Shell shell;
        shell.json("data generate demo --nodes 81920 --edges 800000 --features 1024 --name wide");
        shell.json("data generate demo --nodes 2560 --edges 100000 --features 1024 --name small");
        const QString train =
            "train --preset argo --neighbors 5,5 --hidden 16 --batch-size 64 --epochs 1 "
            "--eval-every 0 --dataset ";
        shell.json(train + "wide --stop-after 100");
        const auto on_disk = shell.json(train + "wide --feature-cache 80MiB");
        QVERIFY(on_disk["state"] == "finished");
        VERIFY_NEAR(on_disk["cpu_cache_miss_rate"].get<double>(), 0.6, 0.3);
        QVERIFY(on_disk["gpu_cache_miss_rate"].is_null());
        const auto losses = shell.losses(2);
        QCOMPARE(std::vector(losses.begin(), losses.begin() + 100), shell.losses(1));
        for (const auto& step : shell.history(2).steps)
            QVERIFY(20 * step.cpu_cache.lookups < 81'920);

        // The same batches with hardly any cache, and with the budget.
        const auto least = shell.json(train + "wide --feature-cache 1MiB --stop-after 60");
        const auto added = on_disk["peak_memory_bytes"].get<std::int64_t>() -
                           least["peak_memory_bytes"].get<std::int64_t>();
        VERIFY_NEAR(double(added), double(budget), 0.1 * budget);
        const auto idle = shell.json(train + "small");
        QVERIFY(on_disk["peak_memory_bytes"].get<std::int64_t>() -
                    idle["peak_memory_bytes"].get<std::int64_t>() <
                budget / 2 * 3);
        QVERIFY(shell.run("runs export 2").output.contains(",cpu_cache_misses,"));
    }

    static void every_policy_trains_and_evaluates_alike_on_several_ranks() {
        const Shell shell;
        shell.generate_small_graph();
        const QString train =
            "train --dataset g --model gcn --neighbors 5,5 --batch-size 100 --epochs 4 "
            "--input-dropout 0.2";
        const auto in_memory = shell.json(train);
        RunId run = 1;
        for (const char* flags : {"sieve", "s3-fifo --ranks 2", "lru --prefetch 0", "clock"}) {
            const auto on_disk =
                shell.json(train + " --feature-cache 16KiB --cache-policy " + flags);
            VERIFY_NEAR(largest_difference(shell.losses(++run), shell.losses(1)), 0, 1e-5);
            VERIFY_NEAR(on_disk["test"].get<double>(), in_memory["test"].get<double>(), 0.003);
        }
        const auto tuned =
            shell.json(QString(train).replace("train", "tune") +
                       " --feature-cache 16KiB --trials 3 --search feature_cache=16KiB,64KiB");
        QVERIFY(tuned["best"]["config"].contains("feature_cache") &&
                tuned["best"]["config"].contains("cache_policy"));
        VERIFY_NEAR(largest_difference(shell.losses(++run), shell.losses(1)), 0, 1e-5);
    }

    static void a_mode_that_needs_a_gpu_is_refused_and_nothing_is_recorded() {
        const Shell shell;
        shell.generate_small_graph();
        for (const char* command :
             {"train --placement cpu-pinned-cuda", "bench layer --model gat --device cuda"}) {
            const auto refused = shell.run(command + QString(" --dataset g"));
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.errors.contains("this build of Edgewise has no CUDA"),
                     qPrintable(refused.errors));
        }
        QVERIFY(shell.history(1).empty() && shell.json("runs list").empty());
        QVERIFY(shell.json("train --dataset g --epochs 1")["hardware"]["placement"] ==
                "cpu-cpu-cpu");
    }

    static void the_benchmark_compares_what_can_run_and_says_why_the_rest_cannot() {
        const Shell shell;
        shell.generate_small_graph();
        const auto cases = shell.json(
            "bench loader --dataset g --batch-size 20 --neighbors 3,3 --warmup 5 --steps 5 --out "
            "a.csv --out a.svg")["cases"];
        QCOMPARE(cases.size(), 11U);
        for (const auto& result : cases) {
            const bool can_run = result["placement"] == "cpu-cpu-cpu";
            QCOMPARE(result["step_ms"].is_number(), can_run);
            QCOMPARE(result["note"].get<std::string>().empty(), can_run);
            QCOMPARE(result["cpu_cache_miss_rate"].is_number(),
                     result["choice"].contains("feature_cache"));
            if (can_run)
                VERIFY_NEAR(result["loss"].get<double>(), cases[0]["loss"].get<double>(), 1e-5);
        }
        QVERIFY(read_file(shell.folder() / "a.csv").find("cpu-cpu-cpu,\"disk, S3-FIFO 39KiB\",") !=
                std::string::npos);
        QVERIFY(read_file(shell.folder() / "a.svg").find("disk, CLOCK") != std::string::npos);
        QCOMPARE(shell.run("bench loader --dataset g --steps 0").status, 2);
        QCOMPARE(shell.run("bench loader --dataset g --feature-cache 1KiB").status, 2);
    }

    /// A script stands in for Nsight Compute, and prints rows as its manual shows them.
    static void dram_bytes_are_summed_from_the_profilers_rows() {
        const Scratch scratch;
        const auto path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", scratch.path().c_str());
        const auto profiled = [&](const std::string& script) {
            std::filesystem::permissions(scratch.write("ncu", "#!/bin/sh\n" + script),
                                         std::filesystem::perms::owner_all);
            return profiled_dram_bytes({{"worker"}}, {}).value_or(-1);
        };
        QVERIFY(!profiled_dram_bytes({{"worker"}}, {}));
        const std::string rows = R"(echo '==PROF== Connected to process 1
"ID","Kernel Name","Section Name","Metric Name","Metric Unit","Metric Value"
"0","sweep<4, 1>","Command line profiler metrics","dram__bytes_read.sum","byte","1,048,576"
"0","sweep<4, 1>","Command line profiler metrics","dram__bytes_write.sum","byte","24"'
)";
        QCOMPARE(profiled(rows), 1'048'600);
        QCOMPARE(profiled(rows + R"(echo '"1","k","m","dram__bytes_read.sum","byte","n/a"')"), -1);
        QCOMPARE(profiled("echo '==ERROR== ERR_NVGPUCTRPERM'; exit 1"), -1);
    }

    /// A pass over the whole graph holds 32 layers of 13 MB each, and as many blocks.
    static void evaluation_fits_a_memory_limit_that_the_whole_graph_does_not() {
        const Shell shell;
        write_dataset(shell.workspace().datasets().folder("g"),
                      generate_graph({"g", 50'000, 500'000, 8, 3, 0.01, 0.2}, 0));
        const QString train =
            "train --dataset g --model gcn --layers 32 --jk none --hidden 64 --epochs 1 ";
        const QString sampled = "--sampler shadow --neighbors 2,2 --batch-size 256 ";
        const auto training = shell.json(train + sampled + "--eval-every 0");
        const auto limit =
            QString("--memory-limit %1MiB ")
                .arg(training["peak_memory_bytes"].get<std::int64_t>() / 1024 / 1024 + 250);

        const auto evaluated = shell.json(train + sampled + limit);
        QVERIFY(evaluated["state"] == "finished" && evaluated["valid"].is_number());
        const auto whole = shell.run(train + limit + "--sampler full --eval-every 0");
        QVERIFY2(whole.status == 1 && whole.errors.contains("the memory limit is"),
                 qPrintable(whole.errors));
    }
};

EDGEWISE_REGISTER_TEST(LoadingTest)
#include "loading_test.moc"
