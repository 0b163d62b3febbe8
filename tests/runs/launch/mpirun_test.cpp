#include "core/runs/launch/mpirun.h"

#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// With only these of Open MPI's variables set. The command is never started.
Command launch_with(const RankSites& sites, const std::map<std::string, std::string>& chosen = {}) {
    for (const auto& [name, value] : chosen) qputenv(name.c_str(), value.c_str());
    Command command;
    add_mpirun(command, sites, "/bin/true", "");
    for (const auto& [name, value] : chosen) qunsetenv(name.c_str());
    return command;
}

}  // namespace

class MpirunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_launcher_is_that_of_the_librarys_installation() {
        const Scratch scratch;
        const auto install = [&](const std::string& program) {
            const auto file = scratch.write(program, "");
            std::filesystem::permissions(file, std::filesystem::perms::owner_all);
            return std::optional(std::filesystem::canonical(file));
        };
        install("usr/bin/mpirun");
        const auto debians = install("usr/bin/mpirun.openmpi");
        const auto fedoras = install("usr/lib64/openmpi/bin/mpirun");
        const auto condas = install("usr/envs/a/bin/mpirun");
        QVERIFY(mpirun_beside(scratch.write("usr/lib/x86_64-linux-gnu/libmpi.so.40", "")) ==
                debians);
        QVERIFY(mpirun_beside(scratch.write("usr/lib64/openmpi/lib/libmpi.so.40", "")) == fedoras);
        std::filesystem::create_symlink(scratch.write("usr/envs/a/lib/libmpi.so.40", ""),
                                        scratch / "link");
        QVERIFY(mpirun_beside(scratch / "link") == condas);
        QVERIFY(!mpirun_beside(scratch.write("usr/envs/b/lib/libmpi.so.40", "")));
    }

    static void versions_4_and_5_get_the_same_settings() {
        auto remote = launch_with({2, {"a.example", "b.example"}}).environment;
        QVERIFY(remote["PRTE_MCA_plm_ssh_args"].find("BatchMode=yes") != std::string::npos);
        COMPARE_TEXT(remote["OMPI_MCA_plm_rsh_args"], remote["PRTE_MCA_plm_ssh_args"]);
        for (const char* name :
             {"OMPI_MCA_plm_rsh_no_tree_spawn", "PRTE_MCA_plm_ssh_no_tree_spawn",
              "OMPI_MCA_orte_keep_fqdn_hostnames", "PRTE_MCA_prte_keep_fqdn_hostnames"})
            COMPARE_TEXT(remote[name], "1");
        COMPARE_TEXT(launch_with({2}).environment["PRTE_MCA_ras"], "^slurm");
        QVERIFY(!launch_with({2, {}, true}).environment.contains("PRTE_MCA_ras"));
    }

    static void the_users_agent_holds_under_either_name_and_gets_no_ssh_options() {
        const std::pair names{"OMPI_MCA_plm_rsh_agent", "PRTE_MCA_plm_ssh_agent"};
        for (const auto& [set, other] : {names, std::pair(names.second, names.first)}) {
            auto variables = launch_with({2, {"a", "b"}}, {{set, "my-agent"}}).environment;
            QVERIFY(!variables.contains(set));
            COMPARE_TEXT(variables[other], "my-agent");
            COMPARE_TEXT(variables["OMPI_MCA_plm_rsh_args"] + variables["PRTE_MCA_plm_ssh_args"],
                         "");
        }
    }
};

EDGEWISE_REGISTER_TEST(MpirunTest)
#include "mpirun_test.moc"
