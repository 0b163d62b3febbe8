#include <QApplication>
#include <QCommandLineParser>
#include <iostream>

#include "core/base/atomic_file.h"
#include "core/base/build_info.h"
#include "core/bench/result_files.h"
#include "widgets/main_window.h"
#include "widgets/plots/bench_plots.h"
#include "widgets/plots/image_file.h"
#include "widgets/text.h"

namespace edgewise {
namespace {

/// For the command line, which has no Qt of its own.
int draw_results(const std::string& results_file, const std::string& baseline,
                 const std::string& image_file) {
    try {
        ui::BenchPlot plot(compare_results(read_results_file(results_file), baseline));
        ui::prepare_for_paper(plot);
        write_file(
            image_file,
            plot.render_image(ui::image_format_of(image_file), plot.paper_size()).toStdString());
        return 0;
    } catch (const std::exception& error) {
        std::cerr << describe(error) << '\n';
        return 1;
    }
}

QCommandLineOption hidden_option(const QString& name) {
    QCommandLineOption option(name, {}, "VALUE");
    option.setFlags(QCommandLineOption::HiddenFromHelp);
    return option;
}

}  // namespace
}  // namespace edgewise

int main(int argc, char** argv) {
    using namespace edgewise;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("edgewise");
    QApplication::setApplicationName("edgewise");
    QApplication::setApplicationVersion(ui::qt(build_info().version));

    QCommandLineParser parser;
    parser.addOptions({{"workspace", QApplication::translate("main", "The workspace to open."),
                        "DIR", ui::qt(Workspace::default_root())},
                       hidden_option("draw"),
                       hidden_option("baseline"),
                       hidden_option("out")});
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);
    const auto value = [&](const char* name) { return parser.value(name).toStdString(); };
    if (parser.isSet("draw")) return draw_results(value("draw"), value("baseline"), value("out"));

    ui::MainWindow window(value("workspace"));
    window.show();
    return QApplication::exec();
}
