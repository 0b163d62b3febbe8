#include "tests/support/registry.h"

#include <QFileInfo>
#include <QMap>

#include "tests/support/http_server.h"

namespace edgewise::test {
namespace {

auto& registered_tests() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

}  // namespace

bool register_test(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    registered_tests()[QFileInfo(file).baseName().remove("_test")] = std::move(make);
    return true;
}

int run_named_test(QStringList arguments) {
    const auto make = registered_tests().value(arguments.value(1));
    if (!make) {
        qCritical().noquote() << "Name one of these tests:" << registered_tests().keys().join(", ");
        return 2;
    }
    arguments.removeAt(1);
    keep_off_the_network();
    return QTest::qExec(make().get(), arguments);
}

}  // namespace edgewise::test
