#include "core/experiment/settings/training_length.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/base/parallel.h"
#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

/// The estimated time of a training step on a graph of this size.
double nominal_seconds(const Config& config, const DatasetInfo& dataset, double nodes,
                       double edges) {
    const auto hidden = double(config.hidden);
    const auto outputs = double(is_on_pairs(config) ? config.hidden : dataset.outputs());
    const auto later_layers = double(config.layers - 1);
    const bool is_sparse = config.reads_features() && dataset.sparse_features;
    const double inputs = config.reads_features() ? dataset.profile.row_entries : hidden;
    // A sparse entry and a residual link each cost as much as several dense inputs.
    const double first_width = inputs * (is_sparse ? 20 : 1) * (config.residual ? 2 : 1);
    const double products = nodes * hidden * (first_width + later_layers * hidden + outputs);
    const double gathers = edges * ((is_sparse ? hidden : inputs) + later_layers * hidden);
    const double elements =
        nodes * (later_layers * hidden * (config.residual ? 4 : 1) + 2 * outputs);
    return 5e-11 * products + 1.3e-10 * gathers + 1.5e-9 * elements;
}

double full_step_seconds(const Config& config, const DatasetInfo& dataset) {
    return nominal_seconds(config, dataset, double(dataset.nodes), double(dataset.edges));
}

/// The time of one score, with its gradient.
double seconds_per_score(const Config& config) {
    const auto width = double(config.hidden);
    return config.decoder == "mlp" ? 2e-10 * width * width + 2e-8 * width : 2e-8 + 1e-10 * width;
}

/// For a step on pairs: the decoder, and the update of all learnt embeddings.
double decoder_seconds(const Config& config, const DatasetInfo& dataset) {
    if (!is_on_pairs(config)) return 0;
    const auto scores = config.batch_size * (is_on_links(config) ? 1 + config.negatives : 1);
    const auto embedded = config.learns_embeddings() ? dataset.nodes : 0;
    return 1e-3 + double(scores) * seconds_per_score(config) +
           double(config.hidden) * (1e-8 * double(config.batch_size) + 3e-9 * double(embedded));
}

double step_seconds(const Config& config, const DatasetInfo& dataset);

/// Targets with times are evaluated in batches, as they are trained.
double forward_seconds(const Config& config, const DatasetInfo& dataset) {
    if (!dataset.edge_facts.follows_time || is_on_links(config) ||
        !sampler_entry(config.sampler).uses_batches)
        return full_step_seconds(config, dataset) / 2;
    const auto& split = dataset.splits.at(config.split);
    return step_seconds(config, dataset) / 2 * double(split.valid + split.test) /
           double(std::min(config.batch_size, split.train));
}

double spreading_seconds(const Config& config, const DatasetInfo& dataset) {
    if (!config.correct_and_smooth) return 0;
    const auto values =
        (dataset.edges + 8 * dataset.nodes) * std::max<std::int64_t>(dataset.outputs(), 8);
    return 2 * double(config.propagation_steps) * 1.3e-10 * double(values);
}

double evaluation_seconds(const Config& config, const DatasetInfo& dataset) {
    double scores = 0;
    if (metric_entry(config.metric).is_of_ranks() && dataset.pairs.negatives == 0) {
        const auto& split = dataset.splits.at(config.split);
        const auto queries = std::min(2 * (split.valid + split.test),
                                      dataset.nodes * std::ssize(dataset.pairs.predicted));
        scores = double(queries) * double(dataset.nodes) / (is_recommendation(dataset) ? 4 : 1);
    }
    return forward_seconds(config, dataset) + scores * seconds_per_score(config) / 8 +
           spreading_seconds(config, dataset);
}

double step_seconds(const Config& config, const DatasetInfo& dataset) {
    const double full = full_step_seconds(config, dataset);
    if (!sampler_entry(config.sampler).uses_batches) return full;
    if (dataset.is_collection())
        return full * std::min(double(config.batch_size) / double(dataset.graphs), 1.0);
    const double degree = double(dataset.edges) / double(dataset.nodes);
    auto nodes = double(std::min(config.batch_size, dataset.splits.at(config.split).train));
    if (is_on_pairs(config)) nodes = std::min(3 * nodes, double(dataset.nodes));
    double edges = 0;
    for (const auto count : config.neighbors) {
        nodes += edges;
        edges = nodes * (count == all_neighbors ? degree : std::min(degree, double(count)));
    }
    // Sampling an edge and loading its row from memory cost more than the arithmetic.
    constexpr double seconds_to_draw = 6e-8;
    const double sampled = nominal_seconds(config, dataset, nodes, edges) / double(config.layers);
    // Targets with times share no rows, so a step may cost more than one on the full graph.
    const double most =
        dataset.edge_facts.follows_time && !is_on_links(config) ? INFINITY : 2 * full;
    return std::min(sampled + seconds_to_draw * edges, most) + decoder_seconds(config, dataset);
}

}  // namespace

bool is_small_graph(const DatasetInfo& dataset) {
    return dataset.nodes <= 50'000 && dataset.edges <= 2'000'000;
}

bool suits_full_graph(const Config& config, const DatasetInfo& dataset) {
    constexpr double longest_step = 0.12;
    return is_small_graph(dataset) || full_step_seconds(config, dataset) <= longest_step;
}

double nominal_epoch_seconds(const Config& config, const DatasetInfo& dataset,
                             std::int64_t steps_per_epoch) {
    const double evaluations = config.eval_every > 0 ? 1 / double(config.eval_every) : 0;
    return double(steps_per_epoch) * step_seconds(config, dataset) +
           evaluations * evaluation_seconds(config, dataset);
}

void fit_sampling_to_size(const Settings& chosen, Config& config, const DatasetInfo& dataset) {
    constexpr std::int64_t usual_steps_per_epoch = 32;
    if (!chosen.contains("sampler") && !dataset.is_collection() &&
        !suits_full_graph(config, dataset))
        config.sampler = "neighbor";
    if (chosen.contains("batch_size")) return;
    const auto targets = std::uint64_t(dataset.splits.at(config.split).train);
    config.batch_size = std::clamp<std::int64_t>(
        std::int64_t(std::bit_floor(targets / usual_steps_per_epoch)), 256, 4096);
}

void fit_stopping(const Settings& chosen, Config& config, const DatasetInfo& dataset,
                  std::int64_t steps_per_epoch) {
    constexpr std::int64_t steps_of_patience = 100;
    constexpr std::int64_t evaluations_of_patience = 4;
    constexpr std::int64_t fewest_steps = 300;
    constexpr std::int64_t most_steps = 2000;
    constexpr double usual_seconds = 30;
    if (chosen.contains("epochs")) return;
    const auto epochs_for = [&](std::int64_t steps) { return divide_up(steps, steps_per_epoch); };
    const double training = double(steps_per_epoch) * step_seconds(config, dataset);
    const double evaluation = evaluation_seconds(config, dataset);
    if (!chosen.contains("eval_every")) {
        // Evaluation takes no longer than training, and runs less often if it is noticeably slow.
        constexpr double unnoticed = 0.01;
        const auto sparing =
            std::min(std::ceil(evaluation / unnoticed), 4.0 / double(steps_per_epoch));
        config.eval_every =
            std::clamp<std::int64_t>(std::llround(std::max(evaluation / training, sparing)), 1,
                                     epochs_for(steps_of_patience / 2));
    }
    // A large graph gets 8 to 40 epochs, however long they take, unless it stops improving.
    const auto fewest = std::max(epochs_for(fewest_steps),
                                 std::clamp<std::int64_t>(epochs_for(2 * most_steps), 8, 40));
    const bool can_stop = config.eval_every > 0 && dataset.splits.at(config.split).valid > 0;
    config.epochs = fewest;
    if (!can_stop) return;
    const double affordable =
        usual_seconds / nominal_epoch_seconds(config, dataset, steps_per_epoch);
    config.epochs =
        std::max(fewest, std::int64_t(std::min(affordable, double(epochs_for(most_steps)))));
    if (!chosen.contains("patience")) {
        config.patience =
            std::max(epochs_for(steps_of_patience), evaluations_of_patience * config.eval_every);
    }
}

void lengthen_if_too_short(const Settings& chosen, Config& config, const DatasetInfo& dataset,
                           std::int64_t steps_per_epoch) {
    constexpr std::int64_t too_few_steps = 200;
    if (config.trials == 0 && dataset.target_kind() == TargetKind::Nodes &&
        config.epochs * steps_per_epoch < too_few_steps)
        fit_stopping(chosen, config, dataset, steps_per_epoch);
}

}  // namespace edgewise
