#include "core/base/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

/// A quick, seeded round of what scripts/fuzz does at length.
class ParsersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void damaged_input_is_read_soundly_or_refused_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; place < std::ssize(fuzz_targets()); ++place)
            QTest::newRow(fuzz_targets()[place].name.c_str()) << place;
    }
    static void damaged_input_is_read_soundly_or_refused() {
        QFETCH(const int, place);
        const auto& target = fuzz_targets()[place];
        const Scratch scratch;
        RandomStream random(RandomKey(place, Purpose::Generator));
        int refused = 0;
        for (const auto& seed : target.seeds()) {
            std::filesystem::remove_all(scratch / "input");
            std::filesystem::create_directory(scratch / "input");
            target.parse(seed, scratch / "input");
            for (int round = 0; round < 60; ++round) {
                auto input = seed;
                const auto at = random.below(std::ssize(input));
                const auto other = random.below(std::ssize(input));
                if (round % 3 == 0) input[at] = static_cast<char>(random.below(256));
                if (round % 3 == 1) input.erase(at, 1 + random.below(8));
                if (round % 3 == 2) input.insert(at, seed, other, 1 + random.below(8));
                refused += target.accepts(input, scratch / "input") ? 0 : 1;
            }
        }
        QVERIFY(refused > 0);
    }
};

EDGEWISE_REGISTER_TEST(ParsersTest)
#include "parsers_test.moc"
