#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>

#include "tests/support/registry.h"
#include "widgets/support/theme.h"
#include "widgets/support/translations.h"

namespace {

/// Puts the model of every table that any test brings up under Qt's model tester.
class ModelWatcher : public QObject {
public:
    bool eventFilter(QObject* object, QEvent* event) override {
        const auto* view =
            event->type() == QEvent::Polish ? qobject_cast<QTableView*>(object) : nullptr;
        for (auto* model = view != nullptr ? view->model() : nullptr; model != nullptr;) {
            new QAbstractItemModelTester(model, model);
            const auto* proxy = qobject_cast<QAbstractProxyModel*>(model);
            model = proxy != nullptr ? proxy->sourceModel() : nullptr;
        }
        return false;
    }
};

}  // namespace

int main(int argc, char** argv) {
    using namespace edgewise;
    QApplication application(argc, argv);
    // The tests must neither read nor change the user's own window layout.
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("edgewise-tests");
    if (!ui::install_translations(qEnvironmentVariable("EDGEWISE_TEST_LANGUAGE", "en"))) return 2;
    ui::apply_theme(ui::Theme::Light);
    ModelWatcher watcher;
    application.installEventFilter(&watcher);
    return test::run_named_test(QApplication::arguments());
}
