#include "tests/support/python.h"

#include <QStandardPaths>

#include "core/base/system.h"

namespace edgewise::test {

std::filesystem::path test_python() {
    if (auto chosen = environment("EDGEWISE_TEST_PYTHON"); !chosen.empty()) return chosen;
    return QStandardPaths::locate(QStandardPaths::GenericCacheLocation,
                                  "edgewise/python/bin/python")
        .toStdString();
}

Captured run_python(const std::string& script, const std::vector<std::string>& arguments) {
    Command command{
        {test_python(), std::filesystem::path(EDGEWISE_SOURCE_DIR) / "tests/python" / script},
        {{"EDGEWISE_PROGRAMS", sibling_program("edgewise").parent_path()},
         {"PYTHONPATH", sibling_program("python")},
         {"PYTHONDONTWRITEBYTECODE", "1"},
         // It would turn the scripts' assertions off.
         {"PYTHONOPTIMIZE", ""}}};
    command.words.insert(command.words.end(), arguments.begin(), arguments.end());
    return capture(command);
}

}  // namespace edgewise::test
