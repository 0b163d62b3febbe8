#pragma once

#include <QString>
#include <functional>

class QMenu;

// The theme and the language, which hold for every workspace.
namespace edgewise::ui {

void apply_saved_theme();
/// Empty means the desktop's language.
QString saved_language();

/// A theme applies at once, and a language from the next start. `on_language` is called when the
/// user chooses a language.
void add_preference_menus(QMenu& menu, const std::function<void()>& on_language);

}  // namespace edgewise::ui
