#pragma once

#include <QObject>
#include <atomic>

#include "core/base/progress.h"

namespace edgewise::ui {

/// A handle to one background task. It is deleted when the task has ended.
class TaskHandle : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The Progress for the task's own thread to use.
    Progress progress();
    void cancel() { is_cancelled_ = true; }

signals:
    /// `fraction` is negative when unknown.
    void progressed(const QString& stage, double fraction);
    /// Exactly one of these three comes last.
    void succeeded();
    void failed(const QString& message);
    void cancelled();

private:
    std::atomic<bool> is_cancelled_ = false;
};

}  // namespace edgewise::ui
