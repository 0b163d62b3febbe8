#include <QCoreApplication>

#include "tests/support/registry.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return edgewise::test::run_named_test(QCoreApplication::arguments());
}
