#include "core/runs/launch/run_recorder.h"

#include <numeric>

#include "core/base/build_info.h"
#include "core/base/json.h"
#include "core/base/system.h"
#include "core/machine/hardware.h"
#include "core/runs/workspace/runs.h"

namespace edgewise {

RunRecorder::RunRecorder(const Workspace& workspace, RunRecord run)
    : workspace_(workspace), run_(std::move(run)), start_time_(run_.seconds) {
    const auto build = build_info();
    run_.hardware = json_text(Hardware::detect());
    run_.build = json_text(
        {{"version", build.version}, {"revision", build.revision}, {"compiler", build.compiler}});
}

void RunRecorder::begin_launch(std::int64_t ranks) {
    has_started_ = false;
    first_step_.reset();
    since_progress_.lap();
    rank_memory_.assign(ranks, 0);
    rank_held_ = rank_peaks_ = rank_memory_;
    launch_memory_ = 0;
    auto hardware = Json::parse(run_.hardware);
    hardware.erase("ranks");
    run_.hardware = json_text(hardware);
}

void RunRecorder::change_config(const Config& config) {
    run_.config = config;
    save_config(workspace_, run_.id, config);
}

void RunRecorder::take(int rank, const Message& message) {
    if (const auto* step = std::get_if<StepRecord>(&message)) {
        take_step(*step);
    } else if (const auto* ended = std::get_if<EpochEnded>(&message)) {
        pending_.epochs.push_back(ended->epoch);
        run_.best = ended->best;
        has_evaluated_ = has_evaluated_ || ended->epoch.valid || ended->epoch.test;
        note_progress();
    } else if (const auto* memory = std::get_if<MemoryMeasured>(&message)) {
        take_memory(rank, memory->bytes);
        rank_held_.at(rank) = memory->held_bytes;
    } else if (const auto* started = std::get_if<Started>(&message)) {
        take_start(*started);
    } else if (const auto* line = std::get_if<LogRecord>(&message)) {
        pending_.log.push_back(*line);
    } else if (const auto* marker = std::get_if<MarkerRecord>(&message)) {
        pending_.markers.push_back(*marker);
    }
}

void RunRecorder::take_step(const StepRecord& step) {
    pending_.steps.push_back(step);
    run_.steps_done = std::max(run_.steps_done, step.step);
    run_.loss = step.loss;
    note_progress();
    if (!first_step_) first_step_ = step;
    if (step.step <= first_step_->step) return;
    const auto steps_left = run_.config.epochs * run_.steps_per_epoch - run_.steps_done;
    run_.seconds_left = double(steps_left) * (step.time - first_step_->time) /
                        double(step.step - first_step_->step);
}

void RunRecorder::take_search_state(const Scores& best, std::optional<double> seconds_left,
                                    std::int64_t memory_bytes) {
    run_.best = best;
    run_.seconds_left = seconds_left;
    run_.peak_memory_bytes = std::max(run_.peak_memory_bytes, memory_bytes);
    note_progress();
}

void RunRecorder::note_progress() {
    const double gap = since_progress_.lap();
    // Neither loading nor an earlier stall says how long a step takes.
    if (first_step_ && run_.state != RunState::Stalled) longest_gap_ = std::max(longest_gap_, gap);
}

double RunRecorder::patience_seconds() const {
    constexpr double gaps_until_stalled = 5;
    // Loading and evaluating are silent, and take far longer than a step.
    constexpr double factor_for_silent_work = 10;
    const double least = parse_real(environment("EDGEWISE_STALL_SECONDS")).value_or(30);
    const bool may_evaluate = run_.config.eval_every > 0 && !has_evaluated_ &&
                              run_.steps_per_epoch > 0 &&
                              run_.steps_done % run_.steps_per_epoch == 0;
    return std::max(least * (!first_step_ || may_evaluate ? factor_for_silent_work : 1),
                    gaps_until_stalled * longest_gap_);
}

void RunRecorder::take_start(const Started& started) {
    auto hardware = Json::parse(run_.hardware);
    auto& rank = hardware["ranks"][started.rank] = started.binding;
    rank.update({{"rank", started.rank}, {"host", started.host}});
    if (!started.gpu.empty()) rank["gpu"] = started.gpu;
    hardware["placement"] = started.placement;
    run_.hardware = json_text(hardware);
    // All ranks start from the same checkpoint, and each says so before its first step.
    if (std::exchange(has_started_, true)) return;

    auto build = Json::parse(run_.build);
    build["libtorch"] = started.libtorch;
    run_.build = json_text(build);
    run_.steps_per_epoch = started.steps_per_epoch;
    run_.best = started.best;
    const bool rewinds = std::exchange(run_.replanned, false);
    if (rewinds) rewind_history(workspace_, run_.id, started.steps_done, started.epochs_done);
    const bool is_switch = std::exchange(has_ever_started_, true);
    if (is_switch) pending_.markers.push_back({time(), started.steps_done, "switch"});
    if (is_switch ? rewinds : start_time_ > 0) {
        pending_.markers.push_back({time(), started.steps_done, "resume"});
        log("info", started.steps_done > 0
                        ? tr("Resuming after step %1.", started.steps_done)
                        : tr("There is no checkpoint, so training starts again."));
    }
    run_.steps_done = started.steps_done;
}

std::int64_t RunRecorder::held_memory_bytes() const {
    return std::accumulate(rank_held_.begin(), rank_held_.end(), std::int64_t{0});
}

void RunRecorder::take_memory(int rank, std::int64_t bytes) {
    rank_memory_.at(rank) = bytes;
    rank_peaks_[rank] = std::max(rank_peaks_[rank], bytes);
    const auto total = std::accumulate(rank_memory_.begin(), rank_memory_.end(), other_memory_);
    launch_memory_ = std::max(launch_memory_, total);
    run_.peak_memory_bytes = std::max(run_.peak_memory_bytes, total);
    // Keep only the highest reading between two flushes.
    if (pending_.memory.empty() || total > pending_.memory.back().bytes) {
        pending_.memory.assign(1, {time(), run_.steps_done, total});
    }
}

void RunRecorder::log(const std::string& level, const Translatable& message) {
    pending_.log.push_back(log_record(time(), std::nullopt, level, message));
}

void RunRecorder::end(RunState state, const Translatable& error) {
    run_.state = state;
    run_.error = error;
    run_.seconds_left = run_.stalls_at = std::nullopt;
    if (!error.empty()) log("error", error);
    auto hardware = Json::parse(run_.hardware);
    if (!hardware.contains("ranks")) return;
    for (auto& rank : hardware["ranks"]) {
        if (!rank.is_null()) rank["peak_memory_bytes"] = rank_peaks_.at(rank["rank"]);
    }
    run_.hardware = json_text(hardware);
}

History RunRecorder::flush() {
    run_.seconds = time();
    if (run_.is_under_way()) {
        const double grace = patience_seconds() - since_progress_.seconds();
        if (grace < 0 && run_.state == RunState::Running)
            log("warning", tr("No progress for %1.", readable_duration(since_progress_.seconds())));
        run_.state = grace < 0 ? RunState::Stalled : RunState::Running;
        run_.stalls_at = unix_seconds() + grace;
    }
    record_history(workspace_, run_, pending_);
    return std::exchange(pending_, {});
}

}  // namespace edgewise
