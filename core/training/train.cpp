#include "core/training/train.h"

#include <ATen/Parallel.h>
#include <torch/headeronly/version.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/buffer_pool.h"
#include "core/base/parallel.h"
#include "core/experiment/model_input.h"
#include "core/training/checkpoint.h"
#include "core/training/classifier.h"
#include "core/training/loader.h"
#include "core/training/loss.h"
#include "core/training/metrics.h"
#include "core/training/optimiser.h"

namespace edgewise {
namespace {

/// Summed over the ranks together with the gradients, at the end of their buffer. The
/// classifier's own sums follow.
enum SharedValue : std::uint8_t { LossSum, StopVotes, SharedValueCount };

/// Training and evaluation need buffers of different sizes. Beyond this, one's make way for the
/// other's.
constexpr std::size_t idle_bytes_kept = std::size_t{128} << 20U;

Dataset open_dataset(const Job& job) {
    Dataset dataset(job.dataset_folder);
    if (dataset.info().checksum != job.dataset_checksum) {
        throw Error(
            tr("The dataset '%1' changed while the run was starting.", dataset.info().name));
    }
    return dataset;
}

class Trainer {
public:
    Trainer(const Job& job, const ProcessGroup& group, Reporter& reporter)
        : job_(job),
          config_(job.config),
          group_(group),
          reporter_(reporter),
          dataset_(open_dataset(job)),
          steps_per_epoch_(training_schedule(dataset_, config_).steps_per_epoch()),
          input_(dataset_, config_),
          classifier_(classifier_factory(config_)(
              {dataset_.graph(), input_.features(), dataset_.info().classes}, config_, group)),
          state_(classifier_->state()),
          optimiser_(classifier_->parameters(), config_, shared_value_count()) {
        for (const auto& [name, value] : state_) {
            best_weights_.push_back({"best/" + name, value.detach().clone()});
        }
        if (std::filesystem::exists(job.checkpoint_file))
            position_ = load_checkpoint(job.checkpoint_file, saved_tensors());
    }

    Done run() {
        reporter_.send(Started{group_.rank(), thread_count(), binding_of_this_thread(),
                               libtorch_version(), position_.steps, steps_per_epoch_,
                               position_.epochs, position_.best});
        const auto first_step = position_.steps;
        Loader loader(
            [&] { return BatchMaker(dataset_, input_.features(), config_, group_.rank()); },
            {first_step, total_steps(), config_.prefetch, job_.binding.sampler_cpus});
        step_clock_.lap();
        for (bool stop = false;;) {
            if (position_.steps == (position_.epochs + 1) * steps_per_epoch_) end_epoch();
            if (stop || is_finished()) break;
            stop = train_step(loader) || position_.steps - first_step == config_.stop_after;
            if (position_.steps == first_step + 1) reporter_.measure_memory();
            if (since_checkpoint_.seconds() >= config_.checkpoint_seconds) checkpoint();
        }
        if (leads() && runs_out_of_patience()) {
            reporter_.send(LogRecord{
                reporter_.time(), 0, "info",
                tr("Stopping early: validation was best at epoch %1.", position_.best.epoch)});
        }
        reporter_.measure_memory();
        checkpoint();
        return {.stopped = !is_finished()};
    }

private:
    bool leads() const { return group_.rank() == 0; }
    std::int64_t total_steps() const { return config_.epochs * steps_per_epoch_; }
    std::int64_t shared_value_count() const {
        return SharedValueCount + classifier_->batch_sum_count();
    }
    bool runs_out_of_patience() const {
        return config_.patience > 0 &&
               position_.last_evaluated_epoch - position_.best.epoch >= config_.patience;
    }
    bool is_finished() const {
        return position_.epochs >= config_.epochs || runs_out_of_patience();
    }

    double learning_rate() const {
        if (config_.lr_schedule != "cosine") return config_.lr;
        const double progress = double(position_.steps) / double(total_steps());
        return config_.lr * (1 + std::cos(std::numbers::pi * progress)) / 2;
    }

    /// Returns whether the ranks have agreed to stop.
    bool train_step(Loader& loader) {
        StepRecord record{.step = position_.steps + 1, .rank = group_.rank()};
        const Batch& batch = loader.next();
        const double waited = step_clock_.lap();
        const double preparing = batch.sample_seconds + batch.fetch_seconds;
        record.fetch_seconds = preparing > 0 ? waited * batch.fetch_seconds / preparing : 0;
        record.sample_seconds = waited - record.fetch_seconds;

        const auto buffer = optimiser_.gradient_buffer();
        const auto shared = buffer.last(shared_value_count());
        std::ranges::fill(buffer, 0.0F);
        const auto terms = double(batch.global_size * dataset_.labels().row_width());
        Classifier::Step step{position_.steps, shared.subspan(SharedValueCount)};
        shared[LossSum] = accumulate_gradients(batch, terms, step);
        shared[StopVotes] = reporter_.stop_requested() ? 1 : 0;
        record.fetch_seconds += step.gather_seconds;
        record.compute_seconds = step_clock_.lap() - step.gather_seconds;

        group_.sum(buffer);
        record.sync_seconds = step_clock_.lap();
        record.loss = shared[LossSum] / terms;
        if (!std::isfinite(record.loss))
            throw diverged(tr("The loss is %1 at step %2.", record.loss, record.step));
        optimiser_.step(learning_rate(), position_.steps);
        classifier_->end_step(step.batch_sums, batch.global_size);
        ++position_.steps;
        record.compute_seconds += step_clock_.lap();

        position_.epoch_loss_sum += record.loss * double(batch.global_size);
        position_.epoch_targets += batch.global_size;
        position_.epoch_seconds += record.seconds();
        record.time = reporter_.time();
        record.memory_bytes = reporter_.memory_bytes();
        reporter_.send(record);
        return shared[StopVotes] > 0;
    }

    /// Weights each target by the whole batch, so the ranks' gradients only need adding.
    /// Returns this rank's summed loss.
    float accumulate_gradients(const Batch& batch, double terms, Classifier::Step& step) {
        const bool optimises_sum =
            dataset_.labels().multi_label && config_.multi_label_loss == "sum";
        float total = 0;
        for (const auto& piece : batch.pieces) {
            const auto loss =
                summed_loss(classifier_->training_logits(piece, step), piece.targets(),
                            dataset_.labels(), config_.label_smoothing);
            (optimises_sum ? loss : loss.div(terms)).backward();
            total += loss.item<float>();
        }
        return total;
    }

    static Diverged diverged(const std::string& message) {
        return Diverged(message,
                        tr("Lower --lr, or scale the features with --normalize-features."));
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
            // Evaluation may need more memory than training did. If so, nothing is lost.
            if (position_.last_evaluated_epoch == 0) checkpoint();
            evaluate(record);
            step_clock_.lap();
        }
        position_.epochs = record.epoch;
        position_.epoch_loss_sum = position_.epoch_seconds = 0;
        position_.epoch_targets = 0;
        record.time = reporter_.time();
        if (leads()) reporter_.send(EpochEnded{record, position_.best});
    }

    void evaluate(EpochRecord& record) {
        release_idle_buffers(idle_bytes_kept);
        Tensor logits;
        std::tie(record.valid, record.test) = validation_and_test_scores(
            config_.metric, dataset_.split(config_.split), dataset_.labels(),
            [&](auto targets) { return matrix_of(logits = classifier_->logits(targets)); });
        logits.reset();
        if (position_.last_evaluated_epoch == 0) reporter_.measure_memory();
        release_idle_buffers(idle_bytes_kept);

        position_.last_evaluated_epoch = record.epoch;
        if (position_.best.valid && record.valid <= position_.best.valid) return;
        position_.best = {record.epoch, record.valid, record.test};
        for (std::size_t i = 0; i < best_weights_.size(); ++i) {
            best_weights_[i].value.copy_(state_[i].value.detach());
        }
    }

    std::vector<NamedTensor> saved_tensors() const {
        auto tensors = optimiser_.state();
        std::ranges::copy(with_prefix("last/", state_), std::back_inserter(tensors));
        tensors.insert(tensors.end(), best_weights_.begin(), best_weights_.end());
        return tensors;
    }

    /// Every rank holds the same state, so the first one saves it without asking the others.
    void checkpoint() {
        since_checkpoint_.lap();
        if (!leads() || job_.checkpoint_file.empty()) return;
        for (const auto& parameter : state_) {
            if (std::ranges::all_of(values_of(parameter.value),
                                    [](float x) { return std::isfinite(x); }))
                continue;
            throw diverged(tr("The weights are no longer finite after step %1.", position_.steps));
        }
        save_checkpoint(job_.checkpoint_file, position_, saved_tensors());
        reporter_.send(MarkerRecord{reporter_.time(), position_.steps, "checkpoint"});
        step_clock_.lap();
    }

    const Job& job_;
    const Config& config_;
    const ProcessGroup& group_;
    Reporter& reporter_;
    Dataset dataset_;
    std::int64_t steps_per_epoch_;
    ModelInput input_;
    std::unique_ptr<Classifier> classifier_;
    std::vector<NamedTensor> state_;
    Optimiser optimiser_;
    std::vector<NamedTensor> best_weights_;
    Position position_;
    /// Runs without a gap, except during evaluation and checkpoints.
    Stopwatch step_clock_;
    Stopwatch since_checkpoint_;
};

}  // namespace

Done train(const Job& job, const ProcessGroup& group, Reporter& reporter) {
    at::set_num_threads(job.binding.trainer_threads);
    set_thread_count(job.binding.trainer_threads);
    const auto& config = job.config;
    if (model_entry(config.model).has_variants() || config.residual || config.layer_norm)
        pool_libtorch_memory();
    try {
        return Trainer(job, group, reporter).run();
    } catch (const c10::Error& error) {
        throw Error(error.what_without_backtrace());
    }
}

std::string libtorch_version() {
    return TORCH_VERSION;
}

}  // namespace edgewise
