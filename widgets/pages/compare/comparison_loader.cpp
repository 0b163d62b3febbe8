#include "widgets/pages/compare/comparison_loader.h"

#include "core/base/stopwatch.h"
#include "widgets/support/background.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

/// While runs train, loading takes at most this share of a core from them.
constexpr double loading_share = 0.02;
constexpr double shortest_pause_seconds = 1;

}  // namespace

struct ComparisonLoader::Cache {
    /// The run's clock moves whenever it records anything.
    using Key = std::tuple<std::filesystem::path, RunId, double, std::string, XAxis>;

    std::map<Key, Curve> curves;
    std::atomic<bool> is_abandoned = false;

    PreparedComparison load(const Request& request) {
        const Workspace workspace(request.workspace_root);
        const auto& content = request.content;
        auto earlier = std::exchange(curves, {});
        return prepare_comparison(
            compare_runs(workspace, request.runs, request.grouping), content,
            [&](const RunRecord& run) {
                if (is_abandoned) throw Cancelled();
                const Key key{workspace.root(), run.id, run.seconds, content.metric,
                              content.x_axis};
                auto kept = earlier.extract(key);
                return curves[key] = kept ? std::move(kept.mapped())
                                          : read_curve(workspace, run, curve_metric(content.metric),
                                                       content.x_axis);
            });
    }
};

ComparisonLoader::ComparisonLoader(QObject* parent)
    : QObject(parent), cache_(std::make_shared<Cache>()) {
    pool_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ComparisonLoader::start);
}

ComparisonLoader::~ComparisonLoader() {
    cache_->is_abandoned = true;
    pool_.waitForDone();
}

void ComparisonLoader::request(Request request) {
    if (latest_ == request) return;
    const bool is_progress =
        latest_ && latest_->grouping == request.grouping && latest_->content == request.content &&
        std::ranges::equal(latest_->runs, request.runs, [](const auto& a, const auto& b) {
            return a.id == b.id && a.state == b.state && a.annotations == b.annotations;
        });
    latest_ = std::move(request);
    is_pending_ = true;
    if (!is_progress) {
        is_urgent_ = true;
        emit busy_changed(true);
    }
    if (is_urgent_ || !pause_.isActive()) start();
}

void ComparisonLoader::start() {
    if (!latest_ || !is_pending_ || is_working_) return;
    is_working_ = true;
    is_pending_ = is_urgent_ = false;
    const auto finish = [this, clock = Stopwatch()] {
        is_working_ = false;
        pause_.start(is_urgent_ ? 0
                                : int(1000 * std::max(shortest_pause_seconds,
                                                      clock.seconds() / loading_share)));
        if (!is_urgent_) emit busy_changed(false);
    };
    run_in_background(
        pool_, this,
        [cache = cache_, wanted = *latest_] {
            return std::make_shared<PreparedComparison>(cache->load(wanted));
        },
        [=, this](const std::shared_ptr<PreparedComparison>& prepared) {
            if (!is_urgent_) emit loaded(*prepared);
            finish();
        },
        [=, this](const std::exception& error) {
            if (!is_urgent_) emit failed(message_text(describe(error)));
            finish();
        });
}

}  // namespace edgewise::ui
