#include "widgets/support/task_handle.h"

#include "core/base/stopwatch.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

Progress TaskHandle::progress() {
    return {[this, since = Stopwatch()](const std::string& stage, double fraction) mutable {
                if (fraction >= 0 && since.seconds() < 0.05) return;
                since.lap();
                emit progressed(qt(stage), fraction);
            },
            [this] { return is_cancelled_.load(); }};
}

}  // namespace edgewise::ui
