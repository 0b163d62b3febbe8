#include <QTest>

#include "core/base/text.h"
#include "core/data/formats/table.h"
#include "core/runs/launch/process.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void values_are_never_read_as_patterns() {
        COMPARE_TEXT(edgewise::tr("%1 and %2, 50%", "%2", 7), "%2 and 7, 50%");
    }

    static void numbers_are_readable() {
        COMPARE_TEXT(grouped(-1234567), "-1,234,567");
        COMPARE_TEXT(grouped(-123), "-123");
        COMPARE_TEXT(to_text(5e-4), "0.0005");
        COMPARE_TEXT(readable_bytes(1536), "1.5 KiB");
        COMPARE_TEXT(readable_duration(245), "4 min 05 s");
        COMPARE_TEXT(readable_duration(7320), "2 h 02 min");
    }

    static void only_whole_texts_are_numbers() {
        QCOMPARE(parse_real("+.5"), 0.5);
        QCOMPARE(parse_integer("-12"), -12);
        for (const char* text : {"", "1x", "1,5", "+-1", " 1"}) QVERIFY2(!parse_real(text), text);
        QVERIFY(!parse_integer("99999999999999999999"));
    }

    static void a_real_shell_reads_commands_back() {
        const std::vector<std::string> words = {"printf", "%s\\n", "it's", "$(false) `x` \"y\"",
                                                "",       "a b;*"};
        QCOMPARE(capture({{"/bin/sh", "-c", shell_command(words)}}).lines,
                 std::vector(words.begin() + 2, words.end()));
    }

    static void csv_cells_stay_text() {
        COMPARE_TEXT(csv_text_cell("a,\"b\""), "\"a,\"\"b\"\"\"");
        COMPARE_TEXT(csv_text_cell("=1+1"), "'=1+1");
    }

    static void narrowing_is_checked() {
        QCOMPARE(narrow<std::int32_t>(std::int64_t{INT32_MAX}, "n"), INT32_MAX);
        VERIFY_ERROR(InputError, "nodes is 2147483648",
                     narrow<std::int32_t>(std::int64_t{1} << 31, "nodes"));
    }
};

EDGEWISE_REGISTER_TEST(TextTest)
#include "text_test.moc"
