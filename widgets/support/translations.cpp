#include "widgets/support/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <algorithm>

#include "core/base/text.h"

namespace edgewise::ui {
namespace {

/// The core's tr() cannot know the class that calls it, so all our messages share one context.
constexpr const char* shared_context = "Edgewise";

class SharedContextTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* source, const char* comment,
                      int count) const override {
        return QTranslator::translate(shared_context, source, comment, count);
    }
};

const QTranslator* own_translator = nullptr;

/// The translation files give a message's English plural as its comment.
std::string translate_for_core(const Translatable::Origin& message) {
    const auto count = std::min<std::int64_t>(message.count, std::numeric_limits<int>::max());
    return own_translator
        ->translate(shared_context, message.pattern.c_str(), message.plural.c_str(), int(count))
        .toStdString();
}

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

}  // namespace

std::vector<Language> offered_languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

bool install_translations(const QString& code) {
    const auto language = code.isEmpty() ? desktop_language() : code;
    if (std::ranges::count(offered_languages(), language, &Language::code) == 0) return false;
    auto* application = QCoreApplication::instance();
    auto* ours = new SharedContextTranslator(application);
    // English has no file.
    if (!ours->load(":/translations/edgewise_" + language)) return true;
    own_translator = ours;
    set_translator(translate_for_core);
    QCoreApplication::installTranslator(ours);
    // Qt's translator is installed last, so that it is asked first for its own contexts.
    auto* for_qt = new QTranslator(application);
    if (for_qt->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(for_qt);
    return true;
}

}  // namespace edgewise::ui
