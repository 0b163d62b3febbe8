#pragma once

#include <functional>
#include <string>

#include "core/base/error.h"

namespace edgewise {

/// How long work tells its caller where it is, and learns that it should stop.
struct Progress {
    /// `fraction` is of the current stage, or negative when unknown.
    std::function<void(const std::string& stage, double fraction)> on_update;
    std::function<bool()> is_cancelled;
    /// For what the user should still see when the stage is over, such as that a download began.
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
