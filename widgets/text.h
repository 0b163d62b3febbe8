#pragma once

#include <QString>
#include <filesystem>
#include <string>

#include "core/workspace/records.h"

class QLabel;

namespace edgewise::ui {

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

/// A path as it was typed, with "~/" for the home folder.
std::filesystem::path typed_path(const QString& text);

/// A label that never takes its text for HTML, so it may show names from users' files.
QLabel* plain_label(const QString& text = {});
/// The same, wrapped and selectable.
QLabel* paragraph(const QString& text = {});
QLabel* heading(const QString& text, double scale = 1.3);

/// A tool tip that never takes its text for HTML.
QString plain_tip(const QString& text);

/// Empty unless it is running, and its pace is known.
QString time_left_text(const RunRecord& run);
/// A symbol and a word, such as "✓ Finished".
QString state_text(const RunRecord& run);

}  // namespace edgewise::ui
