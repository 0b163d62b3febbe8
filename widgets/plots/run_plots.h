#pragma once

#include <deque>
#include <set>

#include "core/runs/workspace/history.h"
#include "widgets/plots/metric_panels.h"
#include "widgets/plots/phases.h"

namespace edgewise::ui {

/// A run's loss and scores, step latency, memory and time by phase.
class RunPlots : public MetricPanels {
    Q_OBJECT

public:
    RunPlots();

    /// Starts afresh. It uses only the content's horizontal axis, smoothing and rank.
    void show_run(const RunRecord& run, const FigureContent& content);
    void append(const History& news);
    double x_of(std::int64_t step, double time) const;

private:
    void add_loss(double x, double loss);
    void add_step(const StepRecord& step);
    void add_latency(double x, double milliseconds);
    SeriesGraph* memory_of_rank(std::int64_t rank);

    FigureContent content_;
    std::int64_t steps_per_epoch_ = 1;
    bool is_on_parts_ = false;
    double score_scale_ = 1;
    double last_x_ = 0;
    std::deque<double> recent_losses_;
    double recent_loss_sum_ = 0;
    /// The recent latencies, in the order of their steps and sorted.
    std::deque<double> recent_latencies_;
    std::vector<double> sorted_latencies_;
    /// A worker's first step fills its caches, and is left out of the percentiles.
    std::set<std::int64_t> warm_up_steps_;

    SeriesGraph* step_loss_;
    SeriesGraph* smoothed_loss_;
    SeriesGraph* epoch_loss_;
    SeriesGraph* valid_;
    SeriesGraph* test_;
    SeriesGraph* latency_;
    SeriesGraph* median_latency_;
    SeriesGraph* tail_latency_;
    SeriesGraph* exchanged_;
    SeriesGraph* total_memory_;
    SeriesGraph* gpu_memory_;
    SeriesGraph* gpu_misses_;
    SeriesGraph* cpu_misses_;
    std::vector<SeriesGraph*> rank_memory_;
    std::map<std::string, SeriesGraph*> marker_of_kind_;
    /// Stacked: each is the sum of its phase and those before it.
    std::array<SeriesGraph*, phases.size()> phase_tops_{};
};

inline double place_on_axis(XAxis axis, std::int64_t step, double time,
                            std::int64_t steps_per_epoch) {
    return axis == XAxis::Time ? time
                               : double(step) / double(axis == XAxis::Epoch ? steps_per_epoch : 1);
}

/// For a horizontal axis.
QString x_axis_label(XAxis axis);

}  // namespace edgewise::ui
