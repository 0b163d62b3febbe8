#include "widgets/support/latest_task.h"

namespace edgewise::ui {

void LatestTask::cancel() {
    ++requests_;
    if (!handle_.isNull()) handle_->cancel();
}

void LatestTask::start_task(const Backend::Task& task) {
    cancel();
    handle_ = backend_.start_task([task, self = QPointer(this), request = requests_](
                                      const Workspace& workspace, const Progress& progress) {
        std::function<void()> finish;
        QString problem;
        try {
            finish = task(workspace, progress);
        } catch (const std::exception& error) {
            problem = message_text(describe(error));
        }
        return [=] {
            if (self && self->requests_ == request) finish ? finish() : emit self->failed(problem);
        };
    });
}

}  // namespace edgewise::ui
