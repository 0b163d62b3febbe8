#include "tests/cli/shell.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class AccuracyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase() {
        if (!std::filesystem::exists(public_data_folder()))
            QSKIP("The public datasets are not here.");
    }

    /// Kipf and Welling report 81.5% and 70.3%.
    static void gcn_reaches_the_published_scores_data() {
        QTest::addColumn<double>("least");
        QTest::newRow("cora") << 0.805;
        QTest::newRow("citeseer") << 0.695;
    }
    static void gcn_reaches_the_published_scores() {
        QFETCH(const double, least);
        const auto folder = public_data_folder() / QTest::currentDataTag();
        const auto result = Shell().json(
            QString("train --model gcn --seeds 10 --dataset \"%1\"").arg(folder.c_str()));
        QCOMPARE(result["runs"].size(), 10U);
        QVERIFY2(result["test"].get<double>() >= least, result["test"].dump().c_str());
    }
};

EDGEWISE_REGISTER_TEST(AccuracyTest)
#include "accuracy_test.moc"
