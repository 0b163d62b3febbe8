#include "core/data/formats/text_encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <span>

#include "core/base/error.h"
#include "core/data/formats/unicode.h"

namespace edgewise {
namespace {

void check_icu(UErrorCode status) {
    if (U_FAILURE(status) != 0) throw Error(tr("Cannot decode text: %1.", u_errorName(status)));
}

/// ICU can detect dozens of legacy encodings too, but often guesses wrongly on tables of names and
/// numbers. So any text that is not Unicode is read as Windows-1252.
const char* encoding_of(std::string_view sample, TextDecoder::Width width) {
    // ICU reports this confidence in UTF-16 for any input.
    constexpr int baseless_confidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    const icu::StringPiece text(sample.substr(0, INT32_MAX));
    ucsdet_setText(detector.getAlias(), text.data(), text.length(), &status);
    int count = 0;
    const auto* const* matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const char* name : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE", "UTF-8"}) {
        if (width == TextDecoder::Width::Narrow && std::string_view(name) != "UTF-8") continue;
        if (std::ranges::any_of(std::span(matches, count), [&](const UCharsetMatch* match) {
                return std::string_view(ucsdet_getName(match, &status)) == name &&
                       ucsdet_getConfidence(match, &status) > baseless_confidence;
            }))
            return name;
    }
    return "windows-1252";
}

}  // namespace

struct TextDecoder::Converter {
    icu::LocalUConverterPointer icu;
};

TextDecoder::TextDecoder(std::string_view sample, Width width)
    : converter_(std::make_unique<Converter>()) {
    UErrorCode status = U_ZERO_ERROR;
    converter_->icu.adoptInstead(ucnv_open(encoding_of(sample, width), &status));
    check_icu(status);
}

TextDecoder::~TextDecoder() = default;

bool TextDecoder::is_wide() const {
    return ucnv_getMinCharSize(converter_->icu.getAlias()) > 1;
}

std::string TextDecoder::decode(std::string_view bytes, bool at_end) {
    // Each byte gives at most one code unit, plus a few for a character left from the last call.
    std::u16string units(bytes.size() + 4, u'\0');
    auto* end = units.data();
    const char* next = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(converter_->icu.getAlias(), &end, end + units.size(), &next, next + bytes.size(),
                   nullptr, static_cast<UBool>(at_end), &status);
    check_icu(status);
    std::string text;
    icu::UnicodeString(0, units.data(), narrow<int>(end - units.data(), "text")).toUTF8String(text);
    return text;
}

std::string recode_to_utf8(std::string_view bytes) {
    // Detection is far slower than this check, and most files are plain ASCII.
    if (is_ascii(bytes) && bytes.find('\0') == std::string_view::npos) return std::string(bytes);
    auto text = TextDecoder(bytes).decode(bytes);
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

}  // namespace edgewise
