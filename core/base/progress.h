#pragma once

#include <functional>
#include <string>

#include "core/base/error.h"

namespace edgewise {

/// Callbacks through which a long operation reports its progress and checks for cancellation.
struct Progress {
    /// `fraction` is the progress within the current stage, or negative if unknown.
    std::function<void(const std::string& stage, double fraction)> on_update;
    std::function<bool()> is_cancelled;
    /// For messages that should stay visible after the stage ends, such as that a download began.
    std::function<void(const Translatable& message)> on_notice = {};

    /// Throws Cancelled if the caller has asked for that.
    void check_cancelled() const {
        if (is_cancelled && is_cancelled()) throw Cancelled();
    }
    void update(const std::string& stage, double fraction = -1) const {
        check_cancelled();
        if (on_update) on_update(stage, fraction);
    }

    void notify(const Translatable& message) const {
        if (on_notice) on_notice(message);
    }
};

}  // namespace edgewise
