#pragma once

#include <QTimer>

#include "widgets/plots/comparison_plots.h"
#include "widgets/support/backend.h"

namespace edgewise::ui {

/// Compares runs on a background thread, and caches the curves that it has read. Of the requests
/// that arrive while it works, only the latest is answered.
class ComparisonLoader : public QObject {
    Q_OBJECT

public:
    struct Request {
        std::filesystem::path workspace_root;
        std::vector<RunRecord> runs;
        Grouping grouping;
        FigureContent content;

        bool operator==(const Request&) const = default;
    };

    explicit ComparisonLoader(QObject* parent);
    ~ComparisonLoader() override;

    /// If the runs have only made more progress, the reload may be delayed a little.
    void request(Request request);

signals:
    void loaded(const PreparedComparison& prepared);
    void failed(const QString& message);
    void busy_changed(bool is_busy);

private:
    struct Cache;

    void start();

    std::optional<Request> latest_;
    bool is_pending_ = false;
    /// Whether the pending request makes the running one obsolete.
    bool is_urgent_ = false;
    bool is_working_ = false;
    std::shared_ptr<Cache> cache_;
    QTimer pause_;
    QThreadPool pool_;
};

}  // namespace edgewise::ui
