#include "tests/support/python.h"

using namespace edgewise;
using namespace edgewise::test;

class ReportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void reports_agree_with_scikit_learn() {
        const Scratch scratch;
        VERIFY_PYTHON("reports.py", scratch.path());
    }

    static void explanations_find_planted_causes() {
        const Scratch scratch;
        VERIFY_PYTHON("explanations.py", scratch.path());
    }
};

EDGEWISE_REGISTER_TEST(ReportsTest)
#include "reports_test.moc"
