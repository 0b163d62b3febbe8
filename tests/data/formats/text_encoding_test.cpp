#include <QStringEncoder>

#include "core/data/formats/text_reader.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

std::string text_read_from(std::string_view bytes) {
    const Scratch scratch;
    TextReader reader(InputFile(scratch.write("table.csv", std::string(bytes))));
    std::string text;
    while (const auto line = reader.next_line()) text.append(*line).append("\n");
    return text;
}

std::string ascii_lines(int count) {
    std::string lines;
    for (int line = 0; line < count; ++line) lines += to_text(line) + ",plain\n";
    return lines;
}

}  // namespace

class TextEncodingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Qt's encoder is the independent answer. The long text crosses several blocks.
    static void every_form_of_unicode_reads_the_same() {
        using enum QStringConverter::Encoding;
        for (const int repeats : {1, 20'000}) {
            const auto text = "id,name\n" + QString("1,Zoë\n2,東京😀\n").repeated(repeats);
            for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
                for (const auto flag :
                     {QStringConverter::Flag::WriteBom, QStringConverter::Flag::Default}) {
                    const auto bytes =
                        QByteArray(QStringEncoder(encoding, flag)(text)).toStdString();
                    QVERIFY2(text_read_from(bytes) == text.toStdString(),
                             QStringConverter::nameForEncoding(encoding));
                    QVERIFY2(recode_to_utf8(bytes) == text.toStdString(),
                             QStringConverter::nameForEncoding(encoding));
                }
            }
        }
    }

    static void windows_1252_is_read_however_little_or_late_it_shows() {
        for (const int plain_lines : {0, 3, 200'000}) {
            const auto start = ascii_lines(plain_lines);
            QVERIFY(text_read_from(start + "caf\xE9") == start + "café\n");
            QVERIFY(text_read_from(start + "\x80 5,\x93\xDC\xDF\x94\n") == start + "€ 5,“Üß”\n");
            // These two bytes are UTF-16's byte-order mark only at the start of a file.
            QVERIFY(text_read_from(start + "1,\xFF\xFE\n") == start + "1,ÿþ\n");
        }
        COMPARE_TEXT(recode_to_utf8("# caf\xE9\nlr = 1\n"), "# café\nlr = 1\n");
    }

    static void a_stray_line_in_another_encoding_is_named() {
        const auto text = QString("Zoë\n").repeated(30).toStdString();
        VERIFY_ERROR(InputError, "line 31: this line is not UTF-8",
                     text_read_from(text + "Zo\xEB\n" + text));
    }

    static void wide_letters_take_two_columns_and_accents_none() {
        QCOMPARE(terminal_width("東京"), 4U);
        QCOMPARE(terminal_width("Zoe\u0308"), 3U);
    }
};

EDGEWISE_REGISTER_TEST(TextEncodingTest)
#include "text_encoding_test.moc"
