#include "widgets/support/preferences.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

#include "widgets/support/theme.h"
#include "widgets/support/translations.h"

namespace edgewise::ui {
namespace {

constexpr const char* theme_setting = "window/theme";
constexpr const char* language_setting = "window/language";

/// Each choice is its stored value and its title. The desktop's choice comes first.
void add_choices(QMenu& menu, const char* setting, std::vector<std::pair<QString, QString>> choices,
                 const std::function<void()>& on_choice) {
    choices.insert(choices.begin(),
                   {QString(), QCoreApplication::translate("Preferences", "System default")});
    auto* group = new QActionGroup(&menu);
    for (const auto& [value, title] : choices) {
        auto* action = menu.addAction(title, &menu, [=, stored = value] {
            QSettings().setValue(setting, stored);
            on_choice();
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(setting).toString() == value);
        group->addAction(action);
    }
}

}  // namespace

void apply_saved_theme() {
    const QMap<QString, Theme> themes{{"light", Theme::Light}, {"dark", Theme::Dark}};
    apply_theme(themes.value(QSettings().value(theme_setting).toString(), Theme::System));
}

QString saved_language() {
    return QSettings().value(language_setting).toString();
}

void add_preference_menus(QMenu& menu, const std::function<void()>& on_language) {
    add_choices(*menu.addMenu(QCoreApplication::translate("Preferences", "Theme")), theme_setting,
                {{"light", QCoreApplication::translate("Preferences", "Light")},
                 {"dark", QCoreApplication::translate("Preferences", "Dark")}},
                apply_saved_theme);
    std::vector<std::pair<QString, QString>> languages;
    for (const auto& [code, name] : offered_languages()) {
        languages.emplace_back(
            code,
            code == "en"
                ? name
                : QCoreApplication::translate("Preferences", "%1 (model-translated)").arg(name));
    }
    add_choices(*menu.addMenu(QCoreApplication::translate("Preferences", "Language")),
                language_setting, languages, on_language);
}

}  // namespace edgewise::ui
