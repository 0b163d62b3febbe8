#pragma once

#include <QString>
#include <string>
#include <vector>

namespace edgewise::ui {

struct Language {
    /// Such as "de". English is "en".
    QString code;
    /// The language's name in that language.
    QString name;
};

std::vector<Language> offered_languages();

/// Installs translations for the window and the core. Call it once, before any message is created.
/// An empty code means the desktop's language. Returns false if the language is not offered.
bool install_translations(const QString& code = {});

}  // namespace edgewise::ui
