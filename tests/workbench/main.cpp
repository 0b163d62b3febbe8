#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "tests/support/registry.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    // The tests must neither read nor change the user's own window layout.
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("edgewise-tests");
    return edgewise::test::run_named_test(QApplication::arguments());
}
