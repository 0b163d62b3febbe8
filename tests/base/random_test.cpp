#include <map>

#include "core/base/random.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class RandomTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The first outputs of Vigna's splitmix64.c from state 0. Stored runs rely on them.
    static void the_generator_is_splitmix64() {
        QCOMPARE(scramble(0), 0xE220A8397B1DCDAFULL);
        QCOMPARE(RandomStream(RandomKey()).next(), 0x6E789E6AA1B965F4ULL);
    }

    static void every_part_of_a_key_matters() {
        const RandomKey key(1, Purpose::Sampling);
        QVERIFY(key.with(2).with(3).bits() != key.with(3).with(2).bits());
        QVERIFY(key.bits() != RandomKey(1, Purpose::Dropout).bits());
        QVERIFY(key.bits() != RandomKey(2, Purpose::Sampling).bits());
    }

    static void shuffles_are_uniform() {
        std::map<std::vector<int>, int> counts;
        for (int draw = 0; draw < 24'000; ++draw) {
            std::vector items{0, 1, 2, 3};
            RandomStream(RandomKey().with(draw)).shuffle(std::span(items));
            ++counts[items];
        }
        QCOMPARE(counts.size(), 24U);
        for (const auto& [order, count] : counts) VERIFY_NEAR(count, 1000, 4 * std::sqrt(1000));
    }

    static void dropout_keeps_its_share_independently() {
        constexpr int rows = 2000;
        constexpr int width = 128;
        for (const float rate : {0.0F, 0.1F, 0.5F, 0.9F}) {
            double kept = 0;
            double with_next_element = 0;
            double with_next_row = 0;
            for (int row = 0; row < rows; ++row) {
                const DropoutMask mask(RandomKey().with(row), rate);
                const DropoutMask next(RandomKey().with(row + 1), rate);
                for (int element = 0; element < width; ++element) {
                    if (!mask.keeps(element)) continue;
                    ++kept;
                    if (mask.keeps(element + 1)) ++with_next_element;
                    if (next.keeps(element)) ++with_next_row;
                }
            }
            const double share = 1 - rate;
            VERIFY_NEAR(kept / (rows * width), share, 0.004);
            VERIFY_NEAR(with_next_element / (rows * width), share * share, 0.004);
            VERIFY_NEAR(with_next_row / (rows * width), share * share, 0.004);
        }
    }
};

EDGEWISE_REGISTER_TEST(RandomTest)
#include "random_test.moc"
