#include "widgets/support/translations.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QXmlStreamReader>
#include <map>
#include <optional>

#include "core/base/text.h"

namespace edgewise::ui {
namespace {

/// By source text; a disambiguating comment follows it after a NUL.
using Catalogue = std::map<std::string, std::string, std::less<>>;

Catalogue& catalogue() {
    static Catalogue messages;
    return messages;
}

/// The Linguist file is read as it is. A compiled one cannot list its messages, which
/// `recorded_text` needs, and would make every build depend on Linguist's tools.
void read_catalogue(const QString& code) {
    QFile file(":/translations/edgewise_" + code + ".ts");
    if (!file.open(QIODevice::ReadOnly)) return;
    std::string key;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"source") {
            key = xml.readElementText().toStdString();
        } else if (xml.name() == u"comment") {
            key += '\0' + xml.readElementText().toStdString();
        } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
            catalogue()[key] = xml.readElementText().toStdString();
        }
    }
}

std::string_view look_up(std::string_view source) {
    const auto found = catalogue().find(source);
    return found == catalogue().end() ? source : found->second;
}

class CatalogueTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* comment,
                      int /*count*/) const override {
        const bool has_comment = comment != nullptr && *comment != '\0';
        const auto found =
            catalogue().find(has_comment ? to_text(source) + '\0' + comment : source);
        return found == catalogue().end() ? QString() : QString::fromStdString(found->second);
    }
};

QString desktop_language() {
    for (const auto& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const auto& offered : offered_languages()) {
            const QLocale locale(offered.code);
            if (locale.language() == wanted.language() && locale.script() == wanted.script())
                return offered.code;
        }
    }
    return "en";
}

using Values = std::array<std::string, 9>;

/// What stands for %1 to %9, if the text was made from this pattern.
std::optional<Values> values_in(std::string_view text, std::string_view pattern) {
    const auto next_slot = [&] {
        auto at = pattern.find('%');
        while (at < pattern.size() &&
               (at + 1 == pattern.size() || pattern[at + 1] < '1' || pattern[at + 1] > '9'))
            at = pattern.find('%', at + 1);
        return std::min(at, pattern.size());
    };
    Values values;
    for (std::string* value = nullptr;;) {
        const auto words = pattern.substr(0, next_slot());
        const bool is_last = words.size() == pattern.size();
        const auto found = is_last ? text.rfind(words) : text.find(words);
        const auto at = value == nullptr ? 0 : found;
        if (at == std::string_view::npos || !text.substr(at).starts_with(words))
            return std::nullopt;
        if (value != nullptr) *value = text.substr(0, at);
        text.remove_prefix(at + words.size());
        if (is_last) return text.empty() ? std::optional(values) : std::nullopt;
        value = &values.at(pattern[words.size() + 1] - '1');
        pattern.remove_prefix(words.size() + 2);
    }
}

std::string translate_sentences(std::string_view text);

/// By the longest pattern that fits.
std::optional<std::string> translate_message(std::string_view text) {
    // Shorter ones, such as "%1 on %2", would fit by chance.
    constexpr std::size_t shortest_pattern = 12;
    std::optional<Values> best;
    const Catalogue::value_type* message = nullptr;
    for (const auto& candidate : catalogue()) {
        const auto& pattern = candidate.first;
        if (pattern.size() < (message != nullptr ? message->first.size() : shortest_pattern) ||
            (pattern[0] != '%' && !text.starts_with(pattern[0])))
            continue;
        if (auto values = values_in(text, pattern)) {
            best = std::move(values);
            message = &candidate;
        }
    }
    if (!best) return std::nullopt;
    // A single word is a name or a number.
    for (auto& value : *best) {
        if (value.find(' ') != std::string::npos && value.size() < text.size())
            value = translate_sentences(value);
    }
    return std::apply(
        [&](const auto&... values) { return substitute(message->second, {values...}); }, *best);
}

std::string translate_sentences(std::string_view text) {
    if (catalogue().contains(text)) return to_text(look_up(text));
    for (auto end = text.find(". "); end != std::string_view::npos;
         end = text.find(". ", end + 1)) {
        if (const auto first = translate_message(text.substr(0, end + 1)))
            return *first + " " + translate_sentences(text.substr(end + 2));
    }
    return translate_message(text).value_or(to_text(text));
}

}  // namespace

std::vector<Language> offered_languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

bool install_translations(const QString& code) {
    const auto language = code.isEmpty() ? desktop_language() : code;
    if (std::ranges::count(offered_languages(), language, &Language::code) == 0) return false;
    read_catalogue(language);
    if (catalogue().empty()) return true;
    set_translator(look_up);
    auto* application = QCoreApplication::instance();
    QCoreApplication::installTranslator(new CatalogueTranslator(application));
    // Installed last, and so asked first: it knows its own contexts.
    auto* for_qt = new QTranslator(application);
    if (for_qt->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(for_qt);
    return true;
}

QString recorded_text(const std::string& english) {
    constexpr std::size_t longest_message = 1000;
    const bool is_tried = !catalogue().empty() && english.size() <= longest_message;
    return QString::fromStdString(is_tried ? translate_sentences(english) : english);
}

}  // namespace edgewise::ui
