#pragma once

#include <QString>
#include <string>
#include <vector>

namespace edgewise::ui {

struct Language {
    /// Such as "de". English is "en".
    QString code;
    /// In that language.
    QString name;
};

std::vector<Language> offered_languages();

/// Translates the window's and the core's messages. It must be called once, before either has made
/// any. With no code, the desktop's language is taken. False if that code is not offered.
bool install_translations(const QString& code = {});

}  // namespace edgewise::ui
