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

    /// Throws Cancelled if the caller has asked for that.
    void update(const std::string& stage, double fraction = -1) const {
        if (is_cancelled && is_cancelled()) throw Cancelled();
        if (on_update) on_update(stage, fraction);
    }
};

}  // namespace edgewise
