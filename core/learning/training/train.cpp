#include "core/learning/training/train.h"

#include <ATen/ops/zeros.h>
#include <torch/headeronly/version.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/base/system.h"
#include "core/engine/pipeline/loader.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/placement_rules.h"
#include "core/learning/training/checkpoint.h"
#include "core/learning/training/head.h"
#include "core/learning/training/optimiser.h"
#include "core/learning/training/rank_device.h"
#include "core/learning/training/rank_model.h"
#include "core/learning/training/step_timing.h"
#include "core/learning/training/task.h"
#include "core/learning/training/tensor_exchange.h"
#include "core/learning/training/threads.h"
#include "core/learning/training/training_batches.h"
#include "core/metrics/metric.h"

namespace edgewise {
namespace {

/// Summed over the ranks together with the gradients, at the end of their buffer. The
/// predictor's own sums follow.
enum SharedValue : std::uint8_t { LossSum, StopVotes, CheckpointVotes, SharedValueCount };

void check_workspace_is_here(const Job& job) {
    const auto folder = std::filesystem::path(job.checkpoint_file).parent_path();
    if (job.checkpoint_file.empty() || std::filesystem::is_directory(folder)) return;
    throw Error(tr("The first rank writes the checkpoints, but its host has no %1.", folder),
                tr("Name this machine first in --hosts, or use a workspace that the hosts share."));
}

class Trainer {
public:
    Trainer(const Job& job, const Task& task, const ProcessGroup& group, Reporter& reporter,
            const GpuBackend& gpus)
        : job_(job),
          config_(job.config),
          task_(task),
          group_(group),
          reporter_(reporter),
          data_(job, group),
          device_(data_, job, group, gpus),
          steps_per_epoch_(training_schedule(data_, config_).steps_per_epoch()),
          shards_(data_.info().outputs(), group),
          model_(task, data_.model(), config_, shards_),
          predictor_(model_.predictor()),
          objective_(task.objective({data_, config_, group})),
          head_(
              group.size() > 1 ? config_.head : "data", shards_, objective_.loss,
              [this](const Shared<Block>& block, const Tensor& hidden) {
                  return predictor_.output_layer(block, hidden, position_.steps);
              },
              at::kFloat, device_.device()),
          optimiser_(model_.parameters(), config_, shared_value_count()) {
        if (leads()) check_workspace_is_here(job);
        if (config_.reads_spectral()) fill_spectral_coordinates();
        for (const auto& [name, value, is_sharded] : model_.state())
            best_weights_.push_back({"best/" + name, value.detach().clone(), is_sharded});
        const auto warn = [&](const Translatable& text) {
            reporter_.send(log_record(reporter_.time(), 0, "warning", text));
        };
        position_ = load_checkpoint(job.checkpoint_file, saved_tensors(), shards_, warn)
                        .value_or(Position());
    }

    Done run() {
        say(device_.description());
        if (const auto* disk = data_.model().disk) say(disk->describe());
        train_until_stopped();
        if (runs_out_of_patience())
            say(tr("Stopping early: validation was best at epoch %1.", position_.best.epoch));
        checkpoint();
        // A slower rank's sampler may still be requesting data from this rank's part.
        group_.wait_for_all();
        return {.stopped = !is_finished()};
    }

private:
    void fill_spectral_coordinates() {
        const auto& embeddings =
            std::ranges::find(model_.state(), "embeddings", &NamedTensor::name)->value;
        const auto rows = at::zeros(embeddings.sizes());
        data_.read_spectral_coordinates(job_, values_of(rows));
        embeddings.copy_(rows);
    }

    void train_until_stopped() {
        const auto first_step = position_.steps;
        const auto& planned = device_.binding().sampler_cpus;
        RankBinding binding{thread_count(), binding_of_this_thread(),
                            std::vector<CpuSet>(prefetch() > 0 ? planned.size() : 0)};
        const auto bind = [&](std::int64_t thread) {
            bind_this_thread(planned[thread]);
            binding.sampler_cpus[thread] = binding_of_this_thread();
        };
        Loader loader([&] { return new_maker(); }, {first_step, total_steps(), prefetch(),
                                                    std::ssize(planned), device_.feed(), bind});
        reporter_.send(Started{group_.rank(), binding, libtorch_version(), position_.steps,
                               steps_per_epoch_, position_.epochs, position_.best, host_name(),
                               device_.placement().name(), device_.gpu_name()});
        last_end_ = now();
        for (;;) {
            if (position_.steps == (position_.epochs + 1) * steps_per_epoch_) end_epoch();
            const bool is_due_to_stop =
                position_.steps > first_step && position_.steps - first_step == config_.stop_after;
            if (votes_.to_stop || is_due_to_stop || is_finished()) break;
            start_step(loader);
            // A GPU always has the next step to go on with while the host reads the last one.
            const bool ends_epoch = position_.steps % steps_per_epoch_ == 0;
            finish_steps(device_.feed() != nullptr && !ends_epoch ? 1 : 0);
            if (position_.steps == first_step + 1) reporter_.measure_memory();
            if (votes_.for_checkpoint) checkpoint();
        }
        finish_steps();
        reporter_.measure_memory();
    }

    /// Full-graph training has nothing to sample, and one prefetch thread would be too slow at
    /// input dropout. So the trainer's threads load the batch, unless there are sampler cores or a
    /// GPU.
    std::int64_t prefetch() const {
        const bool fetches_on_all_cores = !sampler_entry(config_.sampler).uses_batches &&
                                          config_.sampler_cores <= 0 && device_.feed() == nullptr;
        return fetches_on_all_cores ? 0 : config_.prefetch;
    }

    Loader::Maker new_maker() const {
        const auto maker = std::make_shared<BatchMaker>(
            training_batch_maker(data_, config_, group_.rank(), device_.feed()));
        return [maker](std::int64_t step, Batch& batch) { maker->make(step, batch); };
    }

    bool leads() const { return group_.rank() == 0; }
    void say(const Translatable& text) {
        if (leads() && !text.empty()) reporter_.send(log_record(reporter_.time(), 0, "info", text));
    }
    std::int64_t total_steps() const { return config_.epochs * steps_per_epoch_; }
    std::int64_t shared_value_count() const {
        return SharedValueCount + predictor_.batch_sum_count();
    }
    bool runs_out_of_patience() const {
        return config_.patience > 0 &&
               position_.last_evaluated_epoch - position_.best.epoch >= config_.patience;
    }
    bool is_finished() const {
        return position_.epochs >= config_.epochs || runs_out_of_patience();
    }

    double learning_rate() const {
        const double warmed =
            double(position_.steps + 1) / double(std::max<std::int64_t>(config_.lr_warmup, 1));
        const double rate = config_.lr * std::min(warmed, 1.0);
        if (config_.lr_schedule != "cosine") return rate;
        const double progress = double(position_.steps) / double(total_steps());
        return rate * (1 + std::cos(std::numbers::pi * progress)) / 2;
    }

    void clip_gradients() {
        if (config_.clip_grad_norm == 0) return;
        const auto [sharded, shared] = optimiser_.squared_norms();
        if (config_.shards_output_layer()) sum_over_ranks(group_, sharded);
        optimiser_.clip(sharded.add(shared).sqrt(), config_.clip_grad_norm);
    }

    /// What the ranks have agreed on.
    struct Votes {
        bool to_stop = false;
        bool for_checkpoint = false;
    };

    /// A step that the device has been given, but that has not been recorded.
    struct StartedStep {
        std::int64_t number;
        std::int64_t targets;
        StepTiming timing;
        HostCopy shared_values;
    };

    Moment now() const { return Moment(device_.device().gpu()); }
    double terms_for(std::int64_t targets) const {
        return double(targets * objective_.terms_per_target);
    }

    /// This never waits for a GPU, unless ranks exchange rows for a sharded head.
    void start_step(Loader& loader) {
        StepTiming timing{last_end_};
        const Stopwatch wait;
        const Batch& batch = loader.next();
        timing.host_wait_seconds = wait.seconds();
        timing.costs = batch.costs;
        timing.loaded = now();

        optimiser_.gradients().zero_();
        const auto shared = optimiser_.gradients().slice(0, -shared_value_count());
        Predictor::Step step{position_.steps, shared.slice(0, SharedValueCount)};
        if (const auto loss = accumulate_gradients(batch, step); loss.defined())
            shared[LossSum].copy_(loss);
        if (reporter_.stop_requested()) shared[StopVotes].fill_(1);
        if (since_checkpoint_.seconds() >= config_.checkpoint_seconds)
            shared[CheckpointVotes].fill_(1);
        timing.gather_seconds = device_.feed() != nullptr ? 0 : step.gather_seconds;
        timing.computed = now();

        // Wait asleep: a slower rank may need this rank's server thread, which needs the core.
        if (data_.is_part()) group_.wait_for_all();
        device_.sum(optimiser_.shared_gradients());
        timing.summed = now();
        HostCopy shared_values(shared.slice(0, 0, SharedValueCount));
        clip_gradients();
        optimiser_.step(learning_rate(), position_.steps);
        predictor_.end_step(step.batch_sums, batch.global_size);
        timing.ended = last_end_ = now();
        started_.push_back(
            {++position_.steps, batch.global_size, timing, std::move(shared_values)});
    }

    /// Waits for the started steps and records them, except for the latest `kept`.
    void finish_steps(std::size_t kept = 0) {
        for (; started_.size() > kept; started_.pop_front()) {
            const auto& step = started_.front();
            const auto shared = values_of(step.shared_values.wait());
            StepRecord record{.step = step.number, .rank = group_.rank()};
            record.loss = shared[LossSum] / terms_for(step.targets);
            if (!std::isfinite(record.loss)) {
                position_.steps = step.number - 1;
                throw diverged(
                    tr("The loss is %1 at step %2.", std::abs(record.loss), record.step));
            }
            step.timing.fill_in(record);
            position_.epoch_loss_sum += record.loss * double(step.targets);
            position_.epoch_targets += step.targets;
            position_.epoch_seconds += record.seconds();
            record.time = reporter_.time();
            record.memory_bytes = reporter_.memory_bytes();
            record.gpu_memory_bytes = device_.gpu_memory_bytes();
            reporter_.send(record);
            votes_ = {shared[StopVotes] > 0, shared[CheckpointVotes] > 0};
        }
    }

    /// The time since the last step or since the last call, which no step counts.
    double seconds_between_steps() {
        const auto began = std::exchange(last_end_, now());
        return last_end_.seconds_since(began);
    }

    /// Weights each target by the whole batch, so the ranks' gradients only need adding.
    /// Returns this rank's summed loss.
    Tensor accumulate_gradients(const Batch& batch, Predictor::Step& step) {
        const double scale = objective_.optimises_sum ? 1 : 1 / terms_for(batch.global_size);
        Tensor total;
        for (std::int64_t round = 0; round < batch.rounds; ++round) {
            Head::Input input;
            if (round < std::ssize(batch.pieces)) {
                const auto& piece = batch.pieces[round];
                input = {head_.runs_output_layer() ? predictor_.training_hidden(piece, step)
                                                   : predictor_.training_outputs(piece, step),
                         piece.labels, piece.host_blocks ? &piece.host_blocks->back() : nullptr,
                         piece.weights};
            }
            add_loss(total, head_.backpropagate(input, scale));
        }
        return total;
    }

    Diverged diverged(const Translatable& message) {
        if (leads()) reporter_.send(MarkerRecord{reporter_.time(), position_.steps, "non-finite"});
        return Diverged(message,
                        config_.encoding == "none"
                            ? tr("Lower --lr, or rescale the features with --encoding auto.")
                            : tr("Lower --lr."));
    }

    void end_epoch() {
        EpochRecord record{position_.epochs + 1,
                           position_.steps,
                           0,
                           position_.epoch_loss_sum / double(position_.epoch_targets),
                           position_.epoch_seconds,
                           steps_per_epoch_,
                           {},
                           {}};
        if (config_.eval_every > 0 &&
            (record.epoch % config_.eval_every == 0 || record.epoch == config_.epochs)) {
            // Evaluation may run out of memory where training did not, so save a checkpoint first.
            if (position_.last_evaluated_epoch == 0) checkpoint();
            evaluate(record);
        }
        record.evaluation_seconds =
            std::exchange(seconds_outside_steps_, 0) + seconds_between_steps();
        position_.epochs = record.epoch;
        position_.epoch_loss_sum = position_.epoch_seconds = 0;
        position_.epoch_targets = 0;
        record.time = reporter_.time();
        if (leads()) reporter_.send(EpochEnded{record, position_.best});
    }

    void evaluate(EpochRecord& record) {
        const auto scores = task_.evaluate(*model_.whole(), {data_, config_, group_});
        if (!scores.are_outputs_finite)
            throw diverged(tr("The outputs are no longer finite after step %1.", position_.steps));
        record.valid = scores.score.valid;
        record.test = scores.score.test;
        record.train = scores.score.train;
        record.valid_loss = scores.valid_loss;
        if (position_.last_evaluated_epoch == 0) reporter_.measure_memory();

        position_.last_evaluated_epoch = record.epoch;
        if (!is_best_so_far(record)) return;
        position_.best = {record.epoch, record.valid, record.test, json_text(scores.report())};
        position_.best_valid_loss = record.valid_loss;
        position_.thresholds = scores.thresholds;
        for (std::size_t i = 0; i < best_weights_.size(); ++i) {
            best_weights_[i].value.copy_(model_.state()[i].value.detach());
        }
    }

    /// Without validation nodes, the latest epoch counts as the best.
    bool is_best_so_far(const EpochRecord& record) const {
        const auto& best = position_.best;
        const auto& metric = metric_entry(config_.metric);
        if (record.valid != best.valid)
            return metric.signed_score(record.valid) > metric.signed_score(best.valid);
        if (config_.tie_break == "loss" && position_.best_valid_loss)
            return record.valid_loss < position_.best_valid_loss;
        return !best.valid;
    }

    std::vector<NamedTensor> saved_tensors() const {
        auto tensors = optimiser_.state();
        std::ranges::copy(with_prefix("last/", model_.state()), std::back_inserter(tensors));
        tensors.insert(tensors.end(), best_weights_.begin(), best_weights_.end());
        return tensors;
    }

    void checkpoint() {
        finish_steps();
        votes_.for_checkpoint = false;
        since_checkpoint_.lap();
        if (job_.checkpoint_file.empty()) return;
        for (const auto& parameter : model_.state()) {
            if (std::ranges::all_of(values_of(parameter.value.detach().cpu()), is_usable_weight))
                continue;
            throw diverged(
                tr("The weights are huge or no longer finite after step %1.", position_.steps));
        }
        // A checkpoint ahead of the records would leave a gap in them after a crash.
        reporter_.wait_until_stored();
        group_.wait_for_all();
        save_checkpoint(job_.checkpoint_file, position_, saved_tensors(), shards_);
        if (leads()) reporter_.send(MarkerRecord{reporter_.time(), position_.steps, "checkpoint"});
        seconds_outside_steps_ += seconds_between_steps();
    }

    const Job& job_;
    const Config& config_;
    const Task& task_;
    const ProcessGroup& group_;
    Reporter& reporter_;
    RankData data_;
    RankDevice device_;
    std::int64_t steps_per_epoch_;
    ClassShards shards_;
    RankModel model_;
    Predictor& predictor_;
    Objective objective_;
    Head head_;
    Optimiser optimiser_;
    std::vector<NamedTensor> best_weights_;
    Position position_;
    std::deque<StartedStep> started_;
    /// From the latest step that has been recorded.
    Votes votes_;
    /// The end of the latest step, evaluation or checkpoint.
    Moment last_end_;
    /// The time that this epoch has spent on checkpoints.
    double seconds_outside_steps_ = 0;
    Stopwatch since_checkpoint_;
};

}  // namespace

Done train(const Job& job, const Task& task, const ProcessGroup& group, Reporter& reporter,
           const GpuBackend& gpus) {
    use_threads(job.binding.trainer_threads);
    pool_libtorch_memory();
    return translating_torch_errors(
        [&] { return Trainer(job, task, group, reporter, gpus).run(); });
}

std::string libtorch_version() {
    return TORCH_VERSION;
}

}  // namespace edgewise
