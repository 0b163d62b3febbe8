#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>

#include "core/base/error.h"

namespace edgewise::ui {

/// Jobs whose results have not yet reached the GUI thread.
inline std::atomic<int> unfinished_background_jobs = 0;

/// Runs `work` on the pool, then calls `done` with its result, or `failed` with its exception, on
/// the GUI thread. Neither is called if `receiver` has been destroyed meanwhile.
template <typename Work, typename Done>
void run_in_background(QThreadPool& pool, QObject* receiver, const Work& work, const Done& done,
                       std::function<void(const std::exception&)> failed) {
    // It counts down even if the pool drops the job unstarted.
    ++unfinished_background_jobs;
    const std::shared_ptr<void> counted(nullptr, [](void*) { --unfinished_background_jobs; });
    pool.start([=, guard = QPointer<QObject>(receiver), failed = std::move(failed)] {
        std::function<void()> deliver;
        try {
            deliver = [done, result = work()] { done(result); };
        } catch (const std::exception&) {
            deliver = [failed, exception = std::current_exception()] {
                try {
                    std::rethrow_exception(exception);
                } catch (const std::exception& error) {
                    failed(error);
                }
            };
        }
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [guard, counted, deliver = std::move(deliver)] {
                if (guard) deliver();
            },
            Qt::QueuedConnection);
    });
}

}  // namespace edgewise::ui
