#pragma once

#include <QString>
#include <string>

#include "core/runs/workspace/tunings.h"

namespace edgewise::ui {

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

/// A message of the core, with the window's names for settings in place of the command line's
/// flags.
QString message_text(const std::string& message);

/// A tool tip that never takes its text for HTML.
QString plain_tip(const QString& text);

/// Empty unless the run is running and its pace is known.
QString time_left_text(const RunRecord& run);
/// Why the run failed. Of a traceback, this keeps the last line. The log has all of it.
QString error_text(const RunRecord& run);
/// A symbol and a word, such as "✓ Finished".
QString state_text(const RunRecord& run);
QString state_text(TrialState state);

}  // namespace edgewise::ui
