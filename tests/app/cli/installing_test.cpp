#include <fstream>

#include "core/base/system.h"
#include "core/runs/launch/process.h"
#include "tests/app/cli/shell.h"

using namespace edgewise;
using namespace edgewise::test;

class InstallingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void an_installed_tree_can_be_moved_and_needs_nothing_of_the_build() {
        Shell shell;
        const auto installed = capture({{EDGEWISE_CMAKE, "--install", EDGEWISE_BUILD_DIR,
                                         "--prefix", shell.folder() / "first"}});
        QVERIFY2(installed.exit_status == 0, join(installed.lines, "\n").c_str());
        const auto tree = shell.folder() / "moved here";
        std::filesystem::rename(shell.folder() / "first", tree);
        for (const char* file :
             {"man/man1/edgewise.1", "bash-completion/completions/edgewise", "doc/edgewise/LICENSE",
              "doc/edgewise/NOTICES.md", "doc/edgewise/examples/papers/papers.csv"})
            QVERIFY2(std::filesystem::file_size(tree / "share" / file) > 0, file);

        shell.environment.insert("EDGEWISE_PROGRAM", (tree / "bin/edgewise").c_str());
        shell.generate_small_graph();
        const auto training =
            shell.start("train --dataset g --ranks 2 --model gat --variant naive --epochs 1000000");
        QVERIFY(shell.wait_for_steps(1, 4));
        std::ifstream maps("/proc/" + to_text(shell.process_id("edgewise-worker")) + "/maps");
        const std::string mapped(std::istreambuf_iterator<char>(maps), {});
        shell.json("runs stop 1");
        QCOMPARE(Shell::finish(*training).status, 130);
        QVERIFY(mapped.find(tree / "lib/edgewise/libtorch/libtorch_cpu.so") != std::string::npos);
        for (const auto& origin :
             {std::filesystem::canonical(sibling_program("libtorch")), sibling_program("")})
            QVERIFY2(mapped.find(origin) == std::string::npos, origin.c_str());
    }

    static void the_shell_completes_commands_flags_choices_and_names() {
        const Shell shell;
        const auto offered = [&](const QStringList& words) {
            const char* script =
                R"(source "$1"; COMP_WORDS=("${@:2}"); COMP_CWORD=$(($# - 2)); _edgewise "$2"; echo "${COMPREPLY[*]}")";
            Command command{
                {"/bin/bash", "-c", script, "-", fixture("../../resources/completion.bash"),
                 sibling_program("edgewise")},
                {{"EDGEWISE_WORKSPACE", shell.folder() / "workspace"}}};
            for (const auto& word : words) command.words.push_back(word.toStdString());
            return join(capture(command).lines);
        };
        COMPARE_TEXT(offered({"resume", ""}), "");
        QVERIFY(!std::filesystem::exists(shell.folder() / "workspace"));
        shell.json(R"(data generate demo --nodes 300 --name "my $(graph)x")");
        shell.json(R"(train --dataset "my $(graph)x" --model sage --epochs 1)");
        COMPARE_TEXT(offered({"t"}), "train tune");
        COMPARE_TEXT(offered({"data", "re"}), "renumber remove");
        COMPARE_TEXT(offered({"train", "--batch-s"}), "--batch-size");
        COMPARE_TEXT(offered({"train", "--model", "g"}), "gcn gat gatv2 gin");
        COMPARE_TEXT(offered({"train", "--dataset", ""}), R"(my\ \$\(graph\)x)");
        COMPARE_TEXT(offered({"runs", "show", "s"}), "sage-1");
    }
};

EDGEWISE_REGISTER_TEST(InstallingTest)
#include "installing_test.moc"
