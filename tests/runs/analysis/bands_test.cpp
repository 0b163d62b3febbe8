#include "core/runs/analysis/bands.h"

#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class BandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void students_t_is_scipys() {
        // scipy.stats.t.ppf(0.975, degrees)
        for (const auto& [degrees, t] : {std::pair(1, 12.706204736),
                                         {2, 4.302652730},
                                         {3, 3.182446305},
                                         {4, 2.776445105},
                                         {9, 2.262157163},
                                         {30, 2.042272456},
                                         {999, 1.962341461}})
            VERIFY_NEAR(student_t_95(degrees), t, 1e-8);
        VERIFY_NEAR(student_t_95(2.5), 3.574654842, 1e-6);
    }

    static void bands_are_scipys() {
        const std::vector<Curve> seeds{{{0}, {1}}, {{0}, {2}}, {{0}, {6}}};
        // numpy.std(ddof=1) and scipy.stats.t.interval
        for (const auto& [band, low, high] : {std::tuple(Band::Deviation, 0.354248689, 5.645751311),
                                              {Band::Interval, -3.572410608, 9.572410608},
                                              {Band::MinMax, 1.0, 6.0}}) {
            const auto curve = mean_curve(seeds, band);
            QCOMPARE(curve.mean.y.at(0), 3.0);
            VERIFY_NEAR(curve.low.at(0), low, 1e-8);
            VERIFY_NEAR(curve.high.at(0), high, 1e-8);
        }
        QVERIFY(mean_curve(seeds, Band::None).low.empty());
    }

    static void curves_are_interpolated_but_never_extended() {
        const auto curve =
            mean_curve(std::vector<Curve>{{{0, 4}, {0, 8}}, {{1, 2}, {4, 10}}}, Band::MinMax);
        QCOMPARE(curve.mean.x, (std::vector{0.0, 1.0, 2.0, 4.0}));
        QCOMPARE(curve.mean.y, (std::vector{0.0, 3.0, 7.0, 8.0}));
        QCOMPARE(curve.low, (std::vector{0.0, 2.0, 4.0, 8.0}));
        QCOMPARE(curve.endings.x, std::vector{2.0});
    }

    static void smoothing_looks_only_backwards() {
        QCOMPARE(smoothed({{1, 2, 3, 4}, {2, 4, 9, 2}}, 3).y, (std::vector{2.0, 3.0, 5.0, 5.0}));
    }
};

EDGEWISE_REGISTER_TEST(BandsTest)
#include "bands_test.moc"
