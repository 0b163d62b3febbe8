#include <csignal>
#include <set>

#include "core/base/system.h"
#include "core/runs/workspace/runs.h"
#include "core/runs/workspace/tunings.h"
#include "tests/app/cli/shell.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

QString small_workload() {
    return "--dataset g --preset argo --batch-size 100 ";
}

Tuning tuning_of(const Shell& shell, RunId run) {
    return look_up_tuning(shell.workspace(), run).value_or(Tuning());
}

bool wait_until_trial_trains(const Shell& shell, std::size_t number) {
    return QTest::qWaitFor(
        [&] {
            const auto trials = tuning_of(shell, 1).trials;
            return trials.size() == number && trials.back().steps > 0;
        },
        60'000);
}

/// As the kernel has them, by the thread's name.
std::map<std::string, std::set<std::string>> affinities_of_threads(int process) {
    std::map<std::string, std::set<std::string>> found;
    for (const auto& task :
         std::filesystem::directory_iterator("/proc/" + to_text(process) + "/task")) {
        const auto status = task.path() / "status";
        found[system_field(status, "Name")].insert(system_field(status, "Cpus_allowed_list"));
    }
    return found;
}

}  // namespace

class TuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase() {
        if (Topology::of_this_process().usable_cores() < 2) QSKIP("There is only one core.");
    }

    static void switching_configurations_changes_no_loss_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("search");
        QTest::newRow("GraphSAGE")
            << "--model sage" << "ranks=1-2 sampler_cores=0-1 trainer_cores=1 prefetch=1";
        QTest::newRow("kernel variants")
            << "--model gat" << "ranks=1 sampler_cores=0 trainer_cores=1 prefetch=0";
        QTest::newRow("GraphSAINT")
            << "--sampler saint" << "ranks=1-2 sampler_cores=0 trainer_cores=1 prefetch=0,4";
    }
    static void switching_configurations_changes_no_loss() {
        QFETCH(const QString, flags);
        QFETCH(const QString, search);
        const Shell shell;
        shell.generate_small_graph();
        const auto workload = small_workload() + "--epochs 4 " + flags;
        const auto untuned = shell.json("train " + workload);
        const auto tuned = shell.json("tune " + workload +
                                      " --trials 3 --trial-steps 7 --search \"" + search + "\"");
        VERIFY_NEAR(largest_difference(shell.losses(2), shell.losses(1)), 0, 1e-4);
        VERIFY_NEAR(tuned["test"], untuned["test"], 0.005);
        const auto& trials = tuned["trials"];
        QCOMPARE(trials.size(), 3U);
        QVERIFY(trials[1]["first_step"] == 8 && trials[2]["first_step"] == 15);
        QVERIFY(trials[0]["config"] != trials[1]["config"] &&
                trials[1]["config"] != trials[2]["config"]);
        for (const auto& trial : trials) {
            QVERIFY(trial["step_seconds"] > 0 && trial["start_seconds"] > 0 &&
                    trial["checkpoint_seconds"] > 0);
            QVERIFY(trial["binding"].size() == trial["config"]["ranks"]);
        }
    }

    static void argos_command_line_makes_ten_trials_in_twenty_epochs() {
        const Shell shell;
        shell.json(
            "data generate products --nodes 50001 --edges 60000 --features 8 --classes 4 --name "
            "ogbn-products");
        const auto result = shell.json(
            "tune --dataset ogbn-products --model gcn --sampler shadow --batch_size 4096 --layer 3 "
            "--fan_out 15,10,5 --hidden 128");
        QVERIFY(result["state"] == "finished");
        QCOMPARE(result["trials"].size(), 10U);
        QCOMPARE(shell.history(1).epochs.size(), 20U);
    }

    static void train_uses_the_outcome_and_says_so() {
        const Shell shell;
        shell.generate_small_graph();
        const auto workload = small_workload() + "--epochs 2 ";
        shell.json(
            "tune " + workload +
            "--trials 2 --trainer-cores 1 --search \"ranks=1 sampler_cores=0 prefetch=5,6\"");
        const auto best = tuning_of(shell, 1).best_trial()->choice.at("prefetch");
        const auto told = shell.run("train " + workload);
        QVERIFY2(told.errors.contains("Using what tuning found fastest in run sage-1") &&
                     told.errors.contains(("prefetch " + best).c_str()),
                 qPrintable(told.errors));
        const auto used = shell.json("runs show 2");
        QVERIFY(used["tuned_by"] == "sage-1" && used["config"]["prefetch"].dump() == best);
        QVERIFY(used["hardware"]["ranks"][0]["trainer_threads"] == 1);

        shell.json("data generate demo --nodes 900 --name other");
        const auto cpu = QString::number(Topology::of_this_process().cpus().front());
        for (const auto& flags :
             {workload + "--no-use-tuned", workload + "--prefetch 3", workload + "--model gcn",
              workload + "--cpus " + cpu, workload + "--sampler full",
              QString("--dataset other --preset argo --batch-size 100 --epochs 2")})
            QVERIFY2(shell.json("train " + flags)["tuned_by"].is_null(), qPrintable(flags));
    }

    static void a_killed_trial_fails_and_training_goes_on_from_the_checkpoint() {
        const Shell shell;
        shell.generate_small_graph();
        const auto workload = small_workload() + "--hidden 16 --epochs 100000 --stop-after 1600 ";
        const auto supervisor = shell.start(
            "tune --json " + workload +
            "--trials 3 --trial-steps 1500 --search \"ranks=1 sampler_cores=0 trainer_cores=1\"");
        QVERIFY(wait_until_trial_trains(shell, 1));
        ::kill(shell.process_id("edgewise-worker"), SIGKILL);
        const auto result = Shell::finish(*supervisor).json();
        const auto& trials = result["trials"];
        QVERIFY(trials[0]["state"] == "failed" && trials[0]["step_seconds"].is_null());
        QVERIFY(trials[0]["error"].get<std::string>().starts_with("Rank 0 died"));
        QVERIFY(trials[1]["state"] == "finished" &&
                trials[1]["first_step"] <= trials[0]["steps"].get<int>() + 1);
        shell.json("train --trainer-cores 1 " + workload);
        QCOMPARE(shell.losses(1), shell.losses(2));
    }

    static void a_trial_over_the_memory_limit_fails_and_a_leaner_one_wins() {
        const Shell shell;
        shell.generate_small_graph();
        const auto workload =
            small_workload() + "--epochs 30 --sampler-cores 0 --trainer-cores 1 --prefetch 1 ";
        const std::int64_t lean = shell.json("train " + workload)["peak_memory_bytes"];
        const std::int64_t bulky = shell.json("train --ranks 2 " + workload)["peak_memory_bytes"];
        const auto limit = QString("--memory-limit %1KiB ").arg((lean + bulky) / 2 / 1024);
        const auto result = shell.json("tune --trials 3 --search ranks=1,2 " + workload + limit);
        QVERIFY(result["state"] == "finished" && result["config"]["ranks"] == 1);
        const auto trials = tuning_of(shell, 3).trials;
        const auto failed = std::ranges::find(trials, TrialState::Failed, &Trial::state);
        QVERIFY(failed != trials.end() && failed->choice.at("ranks") == "2");
        QVERIFY(failed->error.find("the memory limit is") != std::string::npos);
        VERIFY_NEAR(largest_difference(shell.losses(3), shell.losses(1)), 0, 1e-4);

        const auto hopeless = shell.run("tune --memory-limit 1MiB " + small_workload());
        QVERIFY2(hopeless.status == 1 &&
                     hopeless.errors.contains("Every configuration that was tried failed"),
                 qPrintable(hopeless.errors));
    }

    static void a_stopped_search_goes_on_where_it_was() {
        const Shell shell;
        shell.generate_small_graph();
        const auto workload = small_workload() + "--epochs 5 ";
        const auto stopped =
            shell.json("tune --trials 4 --trial-steps 5 --stop-after 12 " + workload);
        QVERIFY(stopped["state"] == "cancelled" && stopped["trials"].size() == 2);
        const auto resumed = shell.json("resume 1");
        QVERIFY(resumed["state"] == "finished" && resumed["trials"].size() == 4);
        QVERIFY(resumed["trials"][1] == stopped["trials"][1] &&
                resumed["trials"][2]["first_step"] == 13);
        shell.json("train --no-use-tuned " + workload);
        VERIFY_NEAR(largest_difference(shell.losses(1), shell.losses(2)), 0, 1e-4);
    }

    static void threads_run_on_the_cores_that_the_trial_shows() {
        const auto topology = Topology::of_this_process();
        if (topology.usable_cores() < std::ssize(topology.cores))
            QSKIP("Under a quota nothing is bound.");
        const Shell shell;
        shell.generate_small_graph();
        const auto supervisor = shell.start("tune " + small_workload() +
                                            "--epochs 1000000 --trial-steps 100000 "
                                            "--search \"ranks=1 sampler_cores=1 trainer_cores=1\"");
        QVERIFY(wait_until_trial_trains(shell, 1));
        auto threads = affinities_of_threads(shell.process_id("edgewise-worker"));
        QCOMPARE(threads["sampler"], std::set{number_list_text(topology.cores[0])});
        QCOMPARE(threads["edgewise-worker"], std::set{number_list_text(topology.cores[1])});
        QCOMPARE(tuning_of(shell, 1).trials.at(0).binding.at(0),
                 (RankBinding{1, topology.cores[1], {topology.cores[0]}}));
        shell.json("runs stop 1");
        QCOMPARE(Shell::finish(*supervisor).status, 130);
    }

    static void what_cannot_be_searched_is_refused_with_the_reason() {
        const Shell shell;
        shell.generate_small_graph();
        const std::vector<std::pair<QString, QString>> refusals = {
            {"tune --search \"ranks=64 trainer_cores=64\"", "Nothing in the search space fits"},
            {"tune --search lr=1", "cannot vary 'lr'"},
            {"tune --epochs 1 --trials 50", "50 trials need 50 steps"},
            {"tune --trials 0", "at least one trial"},
            {"tune --seeds 3", "single run"},
            {"tune --cpus 4000", "only these CPUs are permitted"},
            {"tune --memory-limit 8", "a size with its unit"},
            {"train --search ranks=1-2", "--search is for tuning"},
            {"train --sampler cluster --partitioner metis --ranks 2",
             "draws from the whole graph"}};
        for (const auto& [command, reason] : refusals) {
            const auto outcome = shell.run(command + " " + small_workload());
            QVERIFY2(outcome.status == 2 && outcome.errors.contains(reason),
                     qPrintable(outcome.errors));
        }
        QVERIFY(list_runs(shell.workspace()).empty());
    }
};

EDGEWISE_REGISTER_TEST(TuningTest)
#include "tuning_test.moc"
