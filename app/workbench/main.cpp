#include <QApplication>
#include <QCommandLineParser>
#include <iostream>

#include "core/base/atomic_file.h"
#include "core/base/build_info.h"
#include "core/base/mapped_file.h"
#include "core/lab/benchmarks/loader_report.h"
#include "core/lab/benchmarks/result_files.h"
#include "widgets/pages/kernels/bench_plots.h"
#include "widgets/pages/loader/loader_plot.h"
#include "widgets/plots/image_file.h"
#include "widgets/plots/requested_figure.h"
#include "widgets/support/preferences.h"
#include "widgets/support/text.h"
#include "widgets/support/translations.h"
#include "widgets/window/main_window.h"

namespace edgewise {
namespace {

/// Draws plots for the command line, which does not link Qt.
int draw_results(const QCommandLineParser& parser) {
    const auto value = [&](const char* name) { return parser.value(name).toStdString(); };
    const auto write = [file = value("out")](ui::PanelPlot& plot, const FigureLook& look = {}) {
        write_file(file, ui::render_image(plot, ui::image_format_of(file), look).toStdString());
    };
    try {
        if (parser.isSet("draw")) {
            ui::BenchPlot plot(
                compare_results(read_results_file(value("draw")), value("baseline")));
            write(plot);
        } else if (parser.isSet("draw-runs")) {
            const auto request = parse_figure_request(MappedFile(value("draw-runs")).bytes());
            write(*ui::requested_figure(Workspace(value("workspace")), request), request.look);
        } else {
            ui::LoaderPlot plot;
            plot.show_results(read_loader_file(value("draw-loader")));
            write(plot);
        }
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
    QApplication::setDesktopFileName("edgewise");
    QApplication::setApplicationVersion(ui::qt(build_info().version));

    QCommandLineParser parser;
    parser.addOptions(
        {{"workspace", "The workspace to open.", "DIR", ui::qt(Workspace::default_root())},
         hidden_option("draw"),
         hidden_option("draw-loader"),
         hidden_option("draw-runs"),
         hidden_option("baseline"),
         hidden_option("out")});
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);
    if (parser.isSet("out")) return draw_results(parser);

    if (!ui::install_translations(ui::saved_language())) ui::install_translations();
    ui::apply_saved_theme();
    ui::MainWindow window(parser.value("workspace").toStdString());
    window.show();
    return QApplication::exec();
}
