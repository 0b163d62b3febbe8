#pragma once

#include <QIcon>
#include <QPalette>
#include <optional>

namespace edgewise::ui {

enum class Theme : std::uint8_t { System, Light, Dark };

/// All of its text has a contrast of 4.5:1 or more.
QPalette theme_palette(bool is_dark);

/// Every widget and plot follows at once. `System` is the desktop's theme at start-up.
void apply_theme(Theme theme);

/// The colour of a text that starts with ✓, ✕, ⚠, ? or ▶, readable on the palette's ground.
std::optional<QColor> tone_of(const QString& text, const QPalette& palette);

/// From resources/icons, sharp at any size, and in the colour of the text beside it.
QIcon themed_icon(const QString& name);

/// A short line in a run's style.
QIcon style_icon(std::int64_t style);
/// Such as "green, dashed".
QString style_name(std::int64_t style);

}  // namespace edgewise::ui
