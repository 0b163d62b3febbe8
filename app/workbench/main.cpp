#include <QApplication>
#include <QCommandLineParser>

#include "core/base/build_info.h"
#include "widgets/main_window.h"
#include "widgets/text.h"

int main(int argc, char** argv) {
    using namespace edgewise;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("edgewise");
    QApplication::setApplicationName("edgewise");
    QApplication::setApplicationVersion(ui::qt(build_info().version));

    QCommandLineParser parser;
    const QCommandLineOption workspace("workspace",
                                       QApplication::translate("main", "The workspace to open."),
                                       "DIR", ui::qt(Workspace::default_root()));
    parser.addOption(workspace);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    ui::MainWindow window(parser.value(workspace).toStdString());
    window.show();
    return QApplication::exec();
}
