// Usage: xvfb-run -s '-screen 0 1600x1000x24' bench-workbench [opening|panning|stalls|watching]...
//
// Prints a Markdown table. The exit status is 1 if a row misses its target.

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <iostream>

#include "bench/workbench/measures.h"
#include "core/base/error.h"
#include "widgets/support/theme.h"

namespace edgewise::window_bench {
namespace {

int report(const QStringList& wanted) {
    for (const auto& word : wanted) {
        if (!is_one_of(word.toStdString(), {"opening", "panning", "stalls", "watching"}))
            throw InputError("usage: bench-workbench [opening|panning|stalls|watching]...");
    }
    bool all_met = true;
    std::cout << "| | Measured | Target |\n|---|--:|--:|\n";
    for (const auto& [name, measure] : {std::pair("opening", &measure_opening),
                                        {"panning", &measure_panning},
                                        {"stalls", &measure_stalls},
                                        {"watching", &measure_watching}}) {
        if (!wanted.isEmpty() && !wanted.contains(name)) continue;
        for (const auto& [what, figure, target, is_met] : measure()) {
            std::cout << substitute("| %1 | %2 | %3 |\n",
                                    {what, figure, target + (is_met ? "" : ", missed")})
                      << std::flush;
            all_met = all_met && is_met;
        }
    }
    return all_met ? 0 : 1;
}

}  // namespace
}  // namespace edgewise::window_bench

int main(int argc, char** argv) try {
    using namespace edgewise;
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("edgewise-bench");
    ui::apply_theme(ui::Theme::Light);
    const auto arguments = QApplication::arguments().mid(1);
    if (arguments.value(0) != "--open") return window_bench::report(arguments);
    window_bench::open_and_paint(arguments.value(1).toStdString());
    return 0;
} catch (const std::exception& error) {
    std::cerr << edgewise::describe(error) << '\n';
    return 2;
}
