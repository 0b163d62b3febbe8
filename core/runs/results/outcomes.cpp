#include "core/runs/results/outcomes.h"

#include "core/base/atomic_file.h"
#include "core/base/parallel.h"
#include "core/job/best_weights.h"
#include "core/metrics/ranking.h"
#include "core/runs/export/predict.h"
#include "core/runs/export/trained_model.h"
#include "core/runs/launch/run_dataset.h"
#include "core/runs/workspace/searches.h"

namespace edgewise {
namespace {

PredictJob job_on_own_dataset(const Workspace& workspace, const RunRecord& run,
                              const Progress& progress) {
    trained_model(workspace, run);
    const auto own = dataset_of_run(workspace, run);
    return predict_job(
        workspace, run,
        own.parts > 0 ? workspace.datasets().resolve(run.config.dataset, progress) : own, progress);
}

AnswerKind answer_kind_of(const ModelSchema& schema) {
    if (schema.predicts_links) return AnswerKind::Link;
    if (!schema.target_scales.empty()) return AnswerKind::Quantities;
    return schema.multi_label ? AnswerKind::Labels : AnswerKind::Class;
}

template <typename T>
std::span<const T> all_values_of(const MappedNpy& file) {
    return file.view<T>(std::int64_t(file.data().size() / sizeof(T)));
}

}  // namespace

Outcomes::Outcomes(const Workspace& workspace, const RunRecord& chosen, const Progress& progress)
    : run_(trained_run(workspace, chosen)),
      scratch_(workspace.is_read_only() ? std::filesystem::temp_directory_path()
                                        : workspace.root()),
      job_(share(job_on_own_dataset(workspace, run_, progress))),
      dataset_(job_->dataset_folder),
      graph_(job_->graph_folder),
      schema_(read_schema(job_->schema_file)),
      thresholds_(BestWeights(job_->checkpoint_file).thresholds(schema_.outputs())),
      nodes_(dataset_),
      graph_names_(dataset_.graph_names()),
      kind_(answer_kind_of(schema_)),
      split_(kind_ == AnswerKind::Link ? graph_.split(0) : dataset_.split(run_.config.split)) {
    if (target_kind() == TargetKind::Nodes)
        first_ = NodeId(TypeRanges(dataset_.info().node_types).begin(schema_.labelled_type));
    progress.update(tr("Predicting on %1", dataset_.info().name));
    inspect({}, progress, [&](const std::filesystem::path& folder) {
        // The mapping outlives the file's name.
        outputs_ = all_values_of<float>(output_file_.emplace(folder / inspection_files::outputs));
        if (kind_ == AnswerKind::Link) read_links(folder);
    });
    choose_positive_class();
    verdicts_.resize(outputs_.size() / schema_.outputs());
    parallel_for(rows(), 4096, [&](std::int64_t begin, std::int64_t end) {
        progress.check_cancelled();
        for (auto row = NodeId(begin); row < end; ++row) verdicts_[row] = judge(row);
    });
}

void Outcomes::inspect(Inspection inspection, const Progress& progress,
                       const std::function<void(const std::filesystem::path&)>& read) const {
    const AtomicFolder folder(scratch_ / "results");
    auto job = *job_;
    job.spill_folder = scratch_;
    job.inspection = std::move(inspection);
    job.inspection.folder = folder.path();
    predict_in_worker(job, progress);
    read(folder.path());
}

void Outcomes::read_links(const std::filesystem::path& folder) {
    for (NodeId pair = 0; pair < std::ssize(split_); ++pair) {
        if (split_[pair] > bit_of(Role::Train)) links_.push_back(pair);
    }
    const MappedNpy negatives(folder / inspection_files::negatives);
    std::ranges::copy(all_values_of<float>(negatives), std::back_inserter(negatives_));
    const MappedNpy ranks(folder / inspection_files::ranks);
    const auto values = all_values_of<double>(ranks);
    for (std::size_t at = 0; at < values.size(); at += 2)
        ranks_.push_back({values[at], values[at + 1]});
    std::ranges::stable_sort(ranks_, {}, &RankedLink::pair);
}

void Outcomes::choose_positive_class() {
    std::vector<double> sizes(schema_.class_names.size());
    if (sizes.empty()) return;
    for (const NodeId target : nodes_in_role(split_, Role::Train)) {
        for (const auto label : classes_of(dataset_.labels(), target)) ++sizes[label];
    }
    const bool is_binary = kind_ == AnswerKind::Class && sizes.size() == 2;
    positive_class_ = is_binary ? positive_of_two(sizes)
                                : std::int32_t(std::ranges::max_element(sizes) - sizes.begin());
}

Verdict Outcomes::judge(NodeId row) const {
    constexpr float worst_good_rank = 10;
    if (kind_ == AnswerKind::Quantities) return judge_quantities(row);
    if (kind_ != AnswerKind::Link) return judge_labels(row);
    Verdict verdict{.has_truth = true};
    for (const auto& link : ranks(row))
        verdict.severity = std::max(verdict.severity, float(link.rank));
    verdict.is_mistake = verdict.severity > worst_good_rank;
    return verdict;
}

Verdict Outcomes::judge_labels(NodeId row) const {
    const auto logits = outputs(row);
    const auto decision = decide(logits, thresholds_, schema_.multi_label);
    Verdict verdict{decision.chosen.empty() ? -1 : decision.chosen.front(),
                    float(decision.confidence)};
    verdict.has_truth = dataset_.labels().has_label(target(row));
    if (!verdict.has_truth) return verdict;
    const auto truth = dataset_.labels().of(target(row));
    if (kind_ == AnswerKind::Class) {
        verdict.is_mistake = truth[0] != verdict.predicted;
        if (verdict.is_mistake)
            verdict.severity = float(log_odds(logits, verdict.predicted, false));
        return verdict;
    }
    for (std::size_t label = 0; label < truth.size(); ++label) {
        if (truth[label] == unlabelled || thresholds_.accepts(logits, label) == (truth[label] == 1))
            continue;
        verdict.is_mistake = true;
        verdict.severity =
            std::max(verdict.severity, std::abs(logits[label] - thresholds_.of(label)));
    }
    return verdict;
}

Verdict Outcomes::judge_quantities(NodeId row) const {
    Verdict verdict;
    for (std::size_t at = 0; const float truth : dataset_.labels().quantities_of(target(row))) {
        const auto error =
            float(std::abs(outputs(row)[at] - schema_.target_scales[at].standardised(truth)));
        ++at;
        if (std::isnan(truth)) continue;
        verdict.has_truth = true;
        verdict.severity = std::max(verdict.severity, error);
    }
    verdict.is_mistake = verdict.severity > 0.5;
    return verdict;
}

std::optional<NodeId> Outcomes::row_of(NodeId target) const {
    const auto row = links_.empty()
                         ? target - first_
                         : NodeId(std::ranges::lower_bound(links_, target) - links_.begin());
    return row >= 0 && row < rows() && this->target(row) == target ? std::optional(row)
                                                                   : std::nullopt;
}

Rows Outcomes::rows_in(Role role) const {
    Rows chosen;
    for (NodeId row = 0; row < rows(); ++row) {
        if ((roles(row) & bit_of(role)) != 0 && verdicts_[row].has_truth) chosen.push_back(row);
    }
    return chosen;
}

double Outcomes::predicted_quantity(NodeId row, std::size_t output) const {
    return schema_.target_scales[output].in_own_unit(outputs(row)[output]);
}

std::span<const RankedLink> Outcomes::ranks(NodeId row) const {
    const auto own = std::ranges::equal_range(ranks_, double(target(row)), {}, &RankedLink::pair);
    return {own.begin(), own.end()};
}

std::vector<float> Outcomes::scores_of_negatives(Role role) const {
    std::vector<float> scores;
    for (std::size_t at = 0; at < negatives_.size(); ++at) {
        if (graph_.negatives()[at].role == bit_of(role)) scores.push_back(negatives_[at]);
    }
    return scores;
}

std::string Outcomes::id(NodeId row) const {
    if (target_kind() == TargetKind::Graphs) return cell_text(graph_names_[target(row)]);
    if (!is_pair_of_nodes(target_kind())) return cell_text(nodes_.id(target(row)));
    const auto& [source, destination, relation] = pair(row);
    const auto between = schema_.pair_relations.size() > 1
                             ? " " + dataset_.info().edge_types[relation].name + " "
                             : " → ";
    return nodes_.full_id(source) + between + nodes_.full_id(destination);
}

std::string Outcomes::name(NodeId row) const {
    if (!nodes_.has_display_names() || target_kind() == TargetKind::Graphs) return {};
    if (!is_pair_of_nodes(target_kind())) return to_text(nodes_.display_name(target(row)));
    return nodes_.title(pair(row).source) + " → " + nodes_.title(pair(row).target);
}

std::string Outcomes::prediction_text(NodeId row) const {
    if (kind_ == AnswerKind::Class) return schema_.class_names[verdicts_[row].predicted];
    if (kind_ == AnswerKind::Labels)
        return schema_.names_of_classes(decide(outputs(row), thresholds_, true).chosen);
    if (kind_ == AnswerKind::Link) return brief_number(outputs(row)[0]);
    std::vector<std::string> values(schema_.outputs());
    for (std::size_t at = 0; at < values.size(); ++at)
        values[at] = brief_number(predicted_quantity(row, at));
    return join(values, " | ");
}

std::string Outcomes::truth_text(NodeId row) const {
    if (kind_ != AnswerKind::Link) return label_text(dataset_, target(row));
    std::vector<std::string> texts;
    for (const auto& link : ranks(row)) texts.push_back(brief_number(link.rank));
    return join(texts);
}

NodeId Outcomes::find(std::span<const std::string> words) const {
    if (target_kind() == TargetKind::Graphs) {
        for (NodeId row = 0; row < rows(); ++row) {
            if (id(row) == words[0]) return row;
        }
        throw InputError(tr("No graph has the ID '%1'.", words[0]));
    }
    if (!is_pair_of_nodes(target_kind())) {
        // A plain ID means a node of the type that is predicted for.
        for (NodeId row = 0; row < rows(); ++row) {
            if (id(row) == words[0]) return row;
        }
        if (const auto row = row_of(nodes_.find(words[0]))) return *row;
        throw InputError(tr("The model predicts nothing for nodes of the type of '%1'.", words[0]));
    }
    const std::pair ends(nodes_.find(words[0]), nodes_.find(words[1]));
    for (const auto& [source, destination] : {ends, {ends.second, ends.first}}) {
        for (NodeId row = 0; row < rows(); ++row) {
            if (pair(row).source == source && pair(row).target == destination) return row;
        }
    }
    throw InputError(kind_ == AnswerKind::Link
                         ? tr("No held-out link joins '%1' and '%2'.", words[0], words[1])
                         : tr("No labelled edge joins '%1' and '%2'.", words[0], words[1]));
}

}  // namespace edgewise
