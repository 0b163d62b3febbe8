#include "core/base/system.h"
#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

constexpr const char* host_training = "train --preset argo --batch-size 100 --epochs 4 --dataset ";

/// Two parts in "parts", and the single process's run as run 1.
void prepare_parts(const Shell& shell) {
    shell.generate_small_graph();
    shell.json("partition g --parts 2 --out parts");
    shell.json(host_training + QString("g"));
}

Outcome run_on_two_hosts(Shell& shell, const QString& arguments) {
    shell.environment.insert("EDGEWISE_PROGRAM", fixture("../app/cli/two_hosts.sh").c_str());
    return shell.run(QString("\"%1\" ").arg(sibling_program("edgewise").c_str()) + arguments);
}

}  // namespace

class HostsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase() {
        Shell shell;
        shell.generate_small_graph();
        shell.json("partition g --parts 2 --out parts");
        if (run_on_two_hosts(shell, "--version").status == 77)
            QSKIP("Network namespaces are not allowed here.");
    }

    static void each_host_sees_only_its_own_part() {
        Shell shell;
        prepare_parts(shell);
        const auto train =
            host_training + QString("parts --hosts 10.7.0.1,10.7.0.2 --remote-cache 0 --json");
        QCOMPARE(run_on_two_hosts(shell, train + " --stop-after 10").status, 0);
        const auto outcome = run_on_two_hosts(shell, "resume 2 --json");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        const auto run = outcome.json();
        QVERIFY(run["hardware"]["ranks"][0]["host"] == "first" &&
                run["hardware"]["ranks"][1]["host"] == "second");
        VERIFY_NEAR(largest_difference(shell.losses(2), shell.losses(1)), 0, 1e-4);
        const auto on_cable = parse_real(trimmed(read_file(shell.folder() / "cable.txt")));
        QVERIFY(run["exchanged_bytes"] > 0 && on_cable > run["exchanged_bytes"].get<double>() / 2);
    }

    static void a_fault_names_its_host() {
        Shell shell;
        prepare_parts(shell);
        const auto fails_with = [&](const QString& hosts, const char* pattern) {
            const auto outcome =
                run_on_two_hosts(shell, host_training + ("parts --hosts " + hosts));
            QVERIFY2(outcome.status == 1 && outcome.errors.contains(QRegularExpression(pattern)),
                     qPrintable(outcome.errors));
        };
        fails_with("10.7.0.1,10.7.0.9", "1 on 10.7.0.9 did not start.*No route to host");
        fails_with("10.7.0.1:2", "Rank 1 on 10.7.0.1 failed: .*part_1/edgewise.pt is missing");
        shell.environment.insert("OMPI_MCA_btl_tcp_if_include", "lo");
        shell.environment.insert("EDGEWISE_JOIN_SECONDS", "10");
        fails_with("10.7.0.1,10.7.0.2", "failed.*10.7.0.");
    }
};

EDGEWISE_REGISTER_TEST(HostsTest)
#include "hosts_test.moc"
