#include "core/runs/analysis/advice.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/json.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/parameter.h"
#include "core/job/binding.h"

namespace edgewise {
namespace {

enum StepPhase : std::uint8_t { Sample, Fetch, Compute, Sync };

/// Waiting is pure waste, so it counts as the bottleneck long before it outweighs computing.
constexpr double notable_wait = 0.25;
constexpr double notable_evaluation = 0.4;
constexpr double notable_imbalance = 1.25;

struct Suggestion {
    Settings change;
    /// Whether the losses will differ.
    bool changes_training = false;
};

Suggestion setting(const std::string& key, const auto& value) {
    return {{{key, to_text(value)}}};
}
Suggestion new_method(const std::string& key, const auto& value) {
    return {{{key, to_text(value)}}, true};
}

double sum_of(const PhaseSeconds& seconds) {
    return std::reduce(seconds.begin(), seconds.end());
}

/// Suggests LABOR, which samples as many neighbours from fewer nodes, or else a smaller fan-out.
Suggestion touch_fewer_nodes(const Config& config) {
    if (config.sampler == "neighbor" && config.layers > 1) return new_method("sampler", "labor");
    if (!is_one_of(config.sampler, {"neighbor", "labor", "shadow"})) return {};
    auto hops = config.neighbors;
    hops.back() = hops.back() < 0 ? 10 : hops.back() / 2;
    return hops.back() > 0 ? new_method("neighbors", join(hops, ",")) : Suggestion();
}

Suggestion against_sampling(const Config& config, std::int64_t cores) {
    if (config.prefetch == 0) return setting("prefetch", 2);
    const auto per_rank = cores / config.ranks;
    const auto samplers =
        (config.sampler_cores == automatic ? per_rank / cores_per_sampler : config.sampler_cores) +
        1;
    if (2 * samplers > per_rank) return touch_fewer_nodes(config);
    return {
        {{"sampler_cores", to_text(samplers)}, {"trainer_cores", to_text(per_rank - samplers)}}};
}

Suggestion against_fetching(const Config& config, const std::string& placement) {
    if (const auto cache = parse_bytes(config.feature_cache))
        return setting("feature_cache", to_text(std::max(*cache >> 19U, 1L)) + "MiB");
    if (config.is_on_parts())
        return setting("remote_cache", std::max(2 * config.remote_cache, 256L));
    if (placement.ends_with("cuda") && !config.overlap) return setting("overlap", "true");
    if (placement.ends_with("pinned-cuda") && config.gpu_cache != "auto")
        return setting("gpu_cache", "auto");
    return touch_fewer_nodes(config);
}

Suggestion against_syncing(const Config& config, std::int64_t cores, bool is_uneven) {
    if (config.hosts.empty() && config.ranks > cores) return setting("ranks", cores);
    if (is_uneven && config.partitioner != "none" && config.balance != "both")
        return setting("balance", "both");
    if (config.hosts.empty() && !config.names_partition_folder() && config.ranks > 1)
        return setting("ranks", config.ranks / 2);
    return new_method("batch_size", 2 * config.batch_size);
}

Suggestion against_computing(const Config& config, std::int64_t cores) {
    const auto& model = model_entry(config.model);
    if (model.has_variants() && is_one_of(config.variant, {"naive", "reorganized"}))
        return setting("variant", model.kernel_for("auto").name);
    const auto spare = cores / config.ranks - std::max(config.sampler_cores, 0L);
    if (config.trainer_cores != automatic && config.trainer_cores < spare)
        return setting("trainer_cores", spare);
    if (config.sampler_cores > 0)
        return {{{"sampler_cores", to_text(config.sampler_cores - 1)}, {"trainer_cores", "auto"}}};
    if (auto fewer = touch_fewer_nodes(config); !fewer.change.empty()) return fewer;
    return config.hidden >= 32 ? new_method("hidden", config.hidden / 2) : Suggestion();
}

Advice worded(const std::string& finding, const Suggestion& suggestion) {
    if (suggestion.change.empty()) return {finding, tr("No single setting is likely to help.")};
    const auto words = train_command(suggestion.change);
    const auto flags = join(std::span(words).subspan(2), " ");
    return {finding,
            suggestion.changes_training ? tr("Try %1, which changes the losses.", flags)
                                        : tr("Try %1.", flags),
            suggestion.change};
}

}  // namespace

void TimeBreakdown::add(const StepRecord& step) {
    if (step.rank >= std::ssize(ranks_)) ranks_.resize(step.rank + 1);
    auto& seconds = ranks_[step.rank];
    seconds[Sample] += step.sample_seconds;
    seconds[Fetch] += step.fetch_seconds;
    seconds[Compute] += step.compute_seconds;
    seconds[Sync] += step.sync_seconds;
    if (step.rank != 0) return;
    if (previous_) between_steps_ += std::max(0.0, step.time - previous_->time - step.seconds());
    previous_ = step;
}

double TimeBreakdown::share_between_steps() const {
    return between_steps_ > 0 ? between_steps_ / (between_steps_ + sum_of(ranks_.front())) : 0;
}

std::optional<Advice> find_bottleneck(const RunRecord& run, const TimeBreakdown& breakdown) {
    PhaseSeconds total{};
    std::vector<double> busy;
    for (const auto& seconds : breakdown.ranks()) {
        std::ranges::transform(total, seconds, total.begin(), std::plus());
        busy.push_back(sum_of(seconds) - seconds[Sync]);
    }
    if (sum_of(total) <= 0) return std::nullopt;
    const auto& config = run.config;
    const auto hardware = Json::parse(run.hardware.empty() ? "{}" : run.hardware);
    const auto cores = std::max(hardware.value("cores", 1L), 1L);
    const auto percent = [](double share) { return std::lround(100 * share); };

    // In a tuned run, the time between steps goes into switching trials.
    if (const double share = breakdown.share_between_steps();
        share > notable_evaluation && config.eval_every > 0 && config.trials == 0) {
        return worded(tr("Evaluation and checkpoints take %1% of the time.", percent(share)),
                      setting("eval_every", 5 * config.eval_every));
    }
    const auto longest_wait =
        std::ranges::max({Sample, Fetch, Sync}, {}, [&](auto phase) { return total[phase]; });
    const auto phase = total[longest_wait] >= notable_wait * sum_of(total) ? longest_wait : Compute;
    const auto share = percent(total[phase] / sum_of(total));
    if (phase == Sample)
        return worded(tr("Waiting for the sampler takes %1% of a step.", share),
                      against_sampling(config, cores));
    if (phase == Fetch) {
        return worded(tr("Fetching features takes %1% of a step.", share),
                      against_fetching(config, hardware.value("placement", "")));
    }
    if (phase == Compute)
        return worded(tr("Computing takes %1% of a step.", share),
                      against_computing(config, cores));
    const auto [least, most] = std::ranges::minmax_element(busy);
    const bool is_uneven = *most > notable_imbalance * *least;
    return worded(is_uneven
                      ? tr("Waiting for rank %1 takes %2% of a step.", most - busy.begin(), share)
                      : tr("Summing gradients takes %1% of a step.", share),
                  against_syncing(config, cores, is_uneven));
}

std::optional<Remedy> remedy_for(const RunRecord& run) {
    if (run.state != RunState::Failed) return std::nullopt;
    // Supervisors record errors in English.
    const auto mentions = [error = lowercase(run.error)](const char* words) {
        return error.find(words) != std::string::npos;
    };
    const auto& config = run.config;
    if (mentions("lower --lr"))
        return Remedy{tr("Lower the rate and retry"), {{"lr", to_text(float(config.lr / 10))}}};
    if (!mentions("memory")) return std::nullopt;
    if (is_one_of(config.variant, {"naive", "reorganized"}))
        return Remedy{tr("Retry with fused kernels"), {{"variant", "auto"}}};
    if (!sampler_entry(config.sampler).uses_batches)
        return Remedy{tr("Retry in batches"), {{"sampler", "neighbor"}}};
    if (config.batch_size < 2) return std::nullopt;
    return Remedy{tr("Halve batch and retry"), {{"batch_size", to_text(config.batch_size / 2)}}};
}

}  // namespace edgewise
