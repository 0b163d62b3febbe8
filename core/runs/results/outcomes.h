#pragma once

#include <cmath>

#include "core/base/shared.h"
#include "core/data/store/node_cells.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/job/inspection.h"
#include "core/job/model_schema.h"
#include "core/job/predict_job.h"
#include "core/metrics/link_ranks.h"
#include "core/metrics/thresholds.h"
#include "core/runs/workspace/workspace.h"

namespace edgewise {

/// What a model answers for each target.
enum class AnswerKind : std::uint8_t { Class, Labels, Quantities, Link };

/// How one target fared.
struct Verdict {
    /// The predicted class, or the first predicted label. Otherwise -1.
    std::int32_t predicted = -1;
    /// As `predict` writes it. NaN unless the answers are classes or labels.
    float confidence = NAN;
    /// How far off the answer is: the log odds of the wrong class or label, the error in standard
    /// deviations, or the link's worst rank.
    float severity = 0;
    bool has_truth = false;
    /// A link counts as a mistake if it is not among the first ten, and a quantity if it is off by
    /// over half a standard deviation.
    bool is_mistake = false;
};

/// The indices of some of an Outcomes' rows.
using Rows = std::vector<NodeId>;

/// A run's answers on its own dataset, beside the truth. There is a row for each node, graph, shape
/// or labelled edge, or for each held-out link. Several threads may read it at once.
class Outcomes {
public:
    /// Runs the model in a worker. A search stands for its winner. Throws InputError if the run has
    /// no weights, or if its dataset has changed.
    Outcomes(const Workspace& workspace, const RunRecord& chosen, const Progress& progress = {});
    Outcomes(const Outcomes&) = delete;
    Outcomes& operator=(const Outcomes&) = delete;

    const RunRecord& run() const { return run_; }
    const Dataset& dataset() const { return dataset_; }
    /// Its edges passed the messages.
    const Dataset& graph() const { return graph_; }
    const ModelSchema& schema() const { return schema_; }
    const Thresholds& thresholds() const { return thresholds_; }
    const NodeCells& nodes() const { return nodes_; }
    TargetKind target_kind() const { return task_entry(run_.config).targets; }
    AnswerKind kind() const { return kind_; }
    /// With two classes, the one that ranking metrics are for. Otherwise the commonest in training.
    std::int32_t positive_class() const { return positive_class_; }

    NodeId rows() const { return NodeId(verdicts_.size()); }
    /// The row's index among the dataset's nodes, graphs or pairs, and the other way round.
    NodeId target(NodeId row) const { return links_.empty() ? first_ + row : links_[row]; }
    std::optional<NodeId> row_of(NodeId target) const;
    const NodePair& pair(NodeId row) const { return graph_.pairs()[target(row)]; }
    RoleBits roles(NodeId row) const { return split_[target(row)]; }
    /// Those with this role whose truth is known.
    Rows rows_in(Role role) const;

    std::span<const float> outputs(NodeId row) const {
        return outputs_.subspan(row * schema_.outputs(), schema_.outputs());
    }
    const Verdict& verdict(NodeId row) const { return verdicts_[row]; }
    /// Only for single-label classes.
    std::int32_t true_class(NodeId row) const { return dataset_.labels().of(target(row))[0]; }
    /// Only for regression, in the labels' own unit.
    double predicted_quantity(NodeId row, std::size_t output) const;
    /// Only for links. A link has no rank if the links were too many to rank them all.
    std::span<const RankedLink> ranks(NodeId row) const;
    std::vector<float> scores_of_negatives(Role role) const;

    /// The user's ID, such as "ATL", "author:7" or "ATL → JFK", and the display name, if any.
    std::string id(NodeId row) const;
    std::string name(NodeId row) const;
    /// For a link, its score and its ranks.
    std::string prediction_text(NodeId row) const;
    std::string truth_text(NodeId row) const;

    /// The row of a node's ID or name, of a graph's ID, or of the IDs of a pair's two nodes. Throws
    /// InputError if there is none.
    NodeId find(std::span<const std::string> words) const;

    /// Runs a worker on the same model and graph, and lets `read` take its files from their folder.
    void inspect(Inspection inspection, const Progress& progress,
                 const std::function<void(const std::filesystem::path&)>& read) const;

private:
    void read_links(const std::filesystem::path& folder);
    void choose_positive_class();
    Verdict judge(NodeId row) const;
    Verdict judge_labels(NodeId row) const;
    Verdict judge_quantities(NodeId row) const;

    RunRecord run_;
    /// Where a worker's files may go.
    std::filesystem::path scratch_;
    Shared<PredictJob> job_;
    Dataset dataset_;
    Dataset graph_;
    ModelSchema schema_;
    Thresholds thresholds_;
    NodeCells nodes_;
    NameColumn graph_names_;
    AnswerKind kind_ = AnswerKind::Class;
    std::int32_t positive_class_ = 0;
    std::span<const RoleBits> split_;

    NodeId first_ = 0;
    std::vector<NodeId> links_;
    std::optional<MappedNpy> output_file_;
    std::span<const float> outputs_;
    std::vector<float> negatives_;
    /// In the order of their pairs.
    std::vector<RankedLink> ranks_;
    std::vector<Verdict> verdicts_;
};

}  // namespace edgewise
