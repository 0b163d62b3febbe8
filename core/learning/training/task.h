#pragma once

#include "core/data/formats/table_writer.h"
#include "core/learning/training/loss.h"
#include "core/learning/training/predictor.h"
#include "core/learning/training/rank_data.h"
#include "core/metrics/score_report.h"
#include "core/metrics/thresholds.h"

namespace edgewise {

/// What one rank has while it trains.
struct TrainingContext {
    const RankData& data;
    const Config& config;
    const ProcessGroup& group;
};

/// What training minimises.
struct Objective {
    LossFunction loss;
    /// The reported loss is the mean over all terms, and a target has this many.
    std::int64_t terms_per_target = 1;
    /// Whether to take the gradient of the sum instead of the mean.
    bool optimises_sum = false;
};

/// One evaluation of the validation and test nodes. Every rank gets the same result.
struct Evaluation {
    /// If false, there are no scores.
    bool are_outputs_finite = true;
    /// In the run's metric.
    HeldOutScore score = {};
    std::optional<double> valid_loss = {};
    /// Saved with the weights if this turns out to be the best epoch.
    Thresholds thresholds = {};
    /// Computes every metric that applies. This is slow, so it is only called for the best epoch.
    std::function<ScoreReport()> report = {};
};

/// The columns that follow `node` in a table of predictions.
struct PredictionColumns {
    std::vector<ColumnHeading> headings;
    /// Adds a cell for each column, from one row of the model's outputs.
    std::function<void(std::span<const float> outputs, TableWriter& table)> add_cells;
};

struct PredictionContext {
    const ModelSchema& schema;
    const Thresholds& thresholds;
    bool with_probabilities = false;
};

/// Defines a task's network, loss, scores and prediction columns. The training loop calls the task,
/// and never reads the labels itself. TaskEntry is the description that needs no LibTorch.
class Task {
public:
    virtual ~Task() = default;

    virtual std::unique_ptr<Predictor> make_predictor(const ModelData& data, const Config& config,
                                                      const ProcessGroup& group) const = 0;
    virtual Objective objective(const TrainingContext& run) const = 0;
    /// The ranks share the nodes, so every rank must call it.
    virtual Evaluation evaluate(Predictor& predictor, const TrainingContext& run) const = 0;
    /// The objects that `model` refers to must outlive the result.
    virtual PredictionColumns prediction_columns(const PredictionContext& model) const = 0;
};

}  // namespace edgewise
