#pragma once

#include <deque>

#include "core/workspace/history.h"
#include "widgets/plots/panel_plot.h"
#include "widgets/plots/phases.h"

namespace edgewise::ui {

enum class XAxis : std::uint8_t { Step, Epoch, Time };

/// A run's loss and scores, step latency, memory and time by phase, over one shared x range.
class RunPlots : public PanelPlot {
    Q_OBJECT

public:
    struct View {
        XAxis x_axis = XAxis::Step;
        /// Whose latency, phases, exchanged bytes, GPU memory and misses are drawn.
        std::int64_t rank = 0;
    };

    RunPlots();

    /// Starts afresh.
    void show_run(const RunRecord& run, const View& view, const History& history);
    void append(const History& news);

    /// While following, the x range grows with the run. Zooming or dragging ends that.
    void set_following(bool following);
    QCPRange x_range() const { return panels().front().x()->range(); }
    void set_x_range(const QCPRange& range);

signals:
    void following_changed(bool following);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void add_step(const StepRecord& step);
    void add_loading(const StepRecord& step, double x);
    QCPGraph* memory_of_rank(std::int64_t rank);
    double x_of(const auto& record) const;
    void fit_and_replot();
    void fit_values();

    View view_;
    std::int64_t steps_per_epoch_ = 1;
    bool following_ = true;
    double x_end_ = 0;
    std::deque<double> recent_latencies_;

    Panel memory_panel_;
    QCPGraph* step_loss_;
    QCPGraph* epoch_loss_;
    QCPGraph* valid_;
    QCPGraph* test_;
    QCPGraph* checkpoints_;
    QCPGraph* switches_;
    QCPGraph* latency_;
    QCPGraph* median_latency_;
    QCPGraph* tail_latency_;
    QCPGraph* exchanged_;
    QCPGraph* total_memory_;
    /// These three appear with their first values.
    QCPGraph* gpu_memory_;
    QCPGraph* gpu_misses_;
    QCPGraph* cpu_misses_;
    std::vector<QCPGraph*> rank_memory_;
    /// Stacked: each is the sum of its phase and those before it.
    std::array<QCPGraph*, phases.size()> phase_tops_{};
};

}  // namespace edgewise::ui
