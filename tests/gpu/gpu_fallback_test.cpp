#include <QCoreApplication>

#include "core/base/json.h"
#include "core/base/system.h"
#include "core/runs/launch/process.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

/// The real command line, beside a worker whose GPU is emulated.
class GpuFallbackTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        std::string said;
        Json result;
    };

    Outcome edgewise(const std::string& words, std::int64_t launches = INT64_MAX) const {
        const auto file = scratch_ / "result.json";
        Command command{{"/bin/sh", "-c", R"("$@" --json >"$0")", file, scratch_ / "edgewise"},
                        {{"EDGEWISE_WORKSPACE", scratch_ / "workspace"},
                         {"EMULATED_LAUNCHES", to_text(launches)}}};
        for (const auto word : split(words, ' '))
            command.words.push_back(word.ends_with(".csv") ? (scratch_ / to_text(word)).string()
                                                           : to_text(word));
        const auto [status, lines] = capture(command);
        return {status, join(lines, "\n"), Json::parse(read_file(file), nullptr, false)};
    }

    void generate() const {
        QCOMPARE(
            edgewise("data generate demo --nodes 400 --edges 1500 --features 8 --name g").status,
            0);
    }

    Outcome train(const std::string& more, std::int64_t launches = INT64_MAX) const {
        return edgewise(
            "train --dataset g --preset argo --hidden 8 --batch-size 40 --epochs 3 "
            "--checkpoint-seconds 0 " +
                more,
            launches);
    }

    static bool has_same_losses(const Json& run, const Json& expected) {
        return std::ranges::equal(run["epochs"], expected["epochs"], [](auto one, auto other) {
            return std::abs(double(one["loss"]) - double(other["loss"])) < 1e-4;
        });
    }

    Scratch scratch_;
    Json on_cpu_;

private Q_SLOTS:
    void initTestCase() {
        std::filesystem::copy(sibling_program("edgewise"), scratch_ / "edgewise");
        std::filesystem::create_symlink(sibling_program("emulated-worker"),
                                        scratch_ / "edgewise-worker");
        generate();
        on_cpu_ = train("--placement cpu-cpu-cpu").result;
    }

    void a_gpu_that_cannot_launch_a_kernel_is_passed_over() {
        const auto run = train("--seed 0", 0);
        QVERIFY2(run.status == 0, run.said.c_str());
        COMPARE_TEXT(run.result["hardware"]["placement"], "cpu-cpu-cpu");
        QVERIFY2(run.said.find("the GPU does not work") != std::string::npos, run.said.c_str());
        QVERIFY(has_same_losses(run.result, on_cpu_));
    }

    void the_cpu_goes_on_when_the_gpu_fails_at_any_point() {
        COMPARE_TEXT(train("--seed 0").result["hardware"]["placement"], "cuda-cuda-cuda");
        for (const std::int64_t launches : {1, 40, 200, 400}) {
            const auto run = train("--seed 0", launches);
            QVERIFY2(run.status == 0 && run.said.find("Going on with the CPU") != std::string::npos,
                     run.said.c_str());
            COMPARE_TEXT(run.result["hardware"]["placement"], "cpu-cpu-cpu");
            QVERIFY(has_same_losses(run.result, on_cpu_));
        }
    }

    void predict_uses_the_gpu_and_falls_back_too() {
        const auto predict = "predict " + std::string(on_cpu_["run"]) + " --out p.csv";
        const auto classes = [&] {
            std::vector<std::string> lines;
            const auto text = read_file(scratch_ / "p.csv");
            for (const auto line : split(text, '\n'))
                lines.emplace_back(line.substr(0, line.rfind(',')));
            return join(lines);
        };
        COMPARE_TEXT(edgewise(predict + " --device cpu").result["device"], "cpu");
        const auto expected = classes();
        COMPARE_TEXT(edgewise(predict).result["device"], "cuda");
        COMPARE_TEXT(classes(), expected);
        for (const std::int64_t launches : {0, 3}) {
            COMPARE_TEXT(edgewise(predict, launches).result["device"], "cpu");
            COMPARE_TEXT(classes(), expected);
            const auto insisting = edgewise(predict + " --device cuda", launches);
            QVERIFY2(
                insisting.status != 0 && insisting.said.find("Leave --device") != std::string::npos,
                insisting.said.c_str());
        }
    }

    void a_race_of_recipes_does_not_blame_a_recipe_for_the_gpu() {
        const auto run = edgewise("train --dataset g --stop-after 2", 5);
        QVERIFY2(run.status == 0 && run.said.find("Chose ") != std::string::npos, run.said.c_str());
        // A workspace remembers its races.
        std::filesystem::remove_all(scratch_ / "workspace");
        generate();
        const auto expected = edgewise("train --dataset g --stop-after 2 --placement cpu-cpu-cpu");
        const auto verdict = [](const std::string& said) {
            const auto start = said.find("Chose ");
            return said.substr(start, said.find('\n', start) - start);
        };
        COMPARE_TEXT(verdict(run.said), verdict(expected.said));
    }
};

EDGEWISE_REGISTER_TEST(GpuFallbackTest)
#include "gpu_fallback_test.moc"
