#pragma once

#include <QPointer>

#include "widgets/support/backend.h"
#include "widgets/support/task_handle.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

/// Background work of which only the latest request counts. Starting it again cancels what is under
/// way, and so does destroying this object.
class LatestTask : public QObject {
    Q_OBJECT

public:
    explicit LatestTask(Backend& backend) : backend_(backend) {}
    ~LatestTask() override { cancel(); }

    /// `work` takes a Workspace and a Progress. `done` gets its result on the GUI thread.
    template <typename Work, typename Done>
    void start(const Work& work, const Done& done) {
        start_task(
            [=](const Workspace& workspace, const Progress& progress) -> std::function<void()> {
                return [done, result = work(workspace, progress)] { done(result); };
            });
    }
    void cancel();

signals:
    /// The latest request has failed, or the user has cancelled it.
    void failed(const QString& message);

private:
    void start_task(const Backend::Task& task);

    Backend& backend_;
    QPointer<TaskHandle> handle_;
    int requests_ = 0;
};

}  // namespace edgewise::ui
