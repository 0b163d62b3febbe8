#include "widgets/support/text.h"

#include <QCoreApplication>
#include <array>
#include <cmath>

#include "core/base/text.h"

namespace edgewise::ui {

QString time_left_text(const RunRecord& run) {
    if (run.state != RunState::Running || !run.seconds_left) return {};
    const double left = std::ceil(*run.seconds_left);
    return left < 60 ? QString("%1 s").arg(left) : qt(readable_duration(left));
}

QString plain_tip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>");
}

QString state_text(TrialState state) {
    const std::array words{"▶ " + QCoreApplication::translate("RunState", "Running"),
                           "✓ " + QCoreApplication::translate("RunState", "Finished"),
                           "■ " + QCoreApplication::translate("RunState", "Pruned"),
                           "✕ " + QCoreApplication::translate("RunState", "Failed")};
    return words.at(std::size_t(state));
}

QString error_text(const RunRecord& run) {
    const auto error = message_text(run.error);
    const auto start = error.indexOf("\nTraceback");
    return start < 0 ? error : error.left(start) + ' ' + error.trimmed().section('\n', -1);
}

QString state_text(const RunRecord& run) {
    switch (run.state) {
        case RunState::Queued:
            return "○ " + QCoreApplication::translate("RunState", "Queued");
        case RunState::Running:
            return "▶ " + (run.stop_request == StopRequest::None
                               ? QCoreApplication::translate("RunState", "Running")
                               : QCoreApplication::translate("RunState", "Stopping"));
        case RunState::Finished:
            return "✓ " + QCoreApplication::translate("RunState", "Finished");
        case RunState::Failed:
            return "✕ " + QCoreApplication::translate("RunState", "Failed");
        case RunState::Cancelled:
            return "■ " + QCoreApplication::translate("RunState", "Cancelled");
        case RunState::Stalled:
            return "⚠ " + QCoreApplication::translate("RunState", "Stalled");
        case RunState::Lost:
            return "? " + QCoreApplication::translate("RunState", "Lost");
    }
    return {};
}

}  // namespace edgewise::ui
