#include "tests/app/cli/shell.h"
#include "tests/support/python.h"

using namespace edgewise;
using namespace edgewise::test;

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void the_reference_is_current() {
        QVERIFY2(Shell().run("reference").output.toStdString() ==
                     read_file(fixture("../../docs/reference/commands.md")),
                 "Run: edgewise reference > docs/reference/commands.md");
    }

    static void the_tutorial_works_and_every_link_leads_somewhere() { VERIFY_PYTHON("manual.py"); }
};

EDGEWISE_REGISTER_TEST(ManualTest)
#include "manual_test.moc"
