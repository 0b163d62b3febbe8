#pragma once

#include <optional>

namespace edgewise::ui {

/// A queue's dispatcher takes a moment to start. During that moment the window must not offer to
/// start the queue, or a click meant to pause it would do the opposite.
class QueueGrace {
public:
    static constexpr double seconds = 2;

    /// `is_in_order` is false while runs wait and nothing serves them. `now` is in seconds.
    bool counts_as_served(bool is_in_order, double now) {
        if (is_in_order) last_in_order_ = now;
        return last_in_order_ && now - *last_in_order_ < seconds;
    }

private:
    std::optional<double> last_in_order_;
};

}  // namespace edgewise::ui
