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

/// A run's log and errors are stored in English, since any window or command may read them. This
/// recognises the messages in such a text, and says them in the window's language.
QString recorded_text(const std::string& english);

}  // namespace edgewise::ui
