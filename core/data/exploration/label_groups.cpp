#include "core/data/exploration/label_groups.h"

#include <cmath>

#include "core/base/random.h"
#include "core/data/store/node_cells.h"

namespace edgewise {
namespace {

bool colors_nodes_by_label(const DatasetInfo& info) {
    return info.has_labels() && !info.pairs.are_labelled;
}

}  // namespace

Quantiles::Quantiles(std::vector<double> sample, std::int64_t groups) {
    std::erase_if(sample, [](double value) { return std::isnan(value); });
    std::ranges::sort(sample);
    for (std::int64_t cut = 1; cut < groups && !sample.empty(); ++cut) {
        // A cut among equal values moves to the next larger one.
        const auto above =
            std::ranges::upper_bound(sample, sample[(std::ssize(sample) - 1) * cut / groups]);
        if (above != sample.end() && (cuts_.empty() || *above > cuts_.back()))
            cuts_.push_back(*above);
    }
}

std::string Quantiles::name(std::int64_t group, const DatasetColumn& of) const {
    if (cuts_.empty()) return tr("all");
    if (group == 0) return "< " + of.number_text(cuts_.front());
    if (group == std::ssize(cuts_)) return "≥ " + of.number_text(cuts_.back());
    return of.number_text(cuts_[group - 1]) + " … " + of.number_text(cuts_[group]);
}

LabelGroups::LabelGroups(const Dataset& dataset) : dataset_(dataset) {
    if (dataset.labels().targets == 0) return;
    std::vector<double> values;
    for (const auto target : spread_sample(dataset.info().target_count(), 100'000))
        values.push_back(dataset.labels().quantities_of(target)[0]);
    fifths_ = Quantiles(std::move(values), std::ssize(ordered_colors));
}

std::int64_t LabelGroups::of_target(NodeId target) const {
    const auto& labels = dataset_.labels();
    if (labels.targets > 0) {
        const float value = labels.quantities_of(target)[0];
        return std::isnan(value) ? DrawnNode::no_group : of_quantity(value);
    }
    const auto classes = classes_of(labels, target);
    return classes.empty() ? DrawnNode::no_group : classes.front();
}

ColorGroups LabelGroups::groups() const {
    const auto& info = dataset_.info();
    if (!info.targets.empty())
        return {[fifths = fifths_](std::int64_t group) { return fifths.name(group); },
                fifths_.count(), true};
    return {[&info](std::int64_t label) { return info.class_name(label); }, info.classes};
}

std::int64_t LabelGroups::of_node(NodeId node) const {
    const auto& info = dataset_.info();
    if (!colors_nodes_by_label(info))
        return std::int64_t(TypeRanges(info.node_types).type_of(node));
    return of_target(info.is_collection() ? dataset_.graph_of_node()[node] : node);
}

ColorGroups LabelGroups::groups_of_nodes() const {
    const auto& info = dataset_.info();
    if (colors_nodes_by_label(info)) return groups();
    return {[&info](std::int64_t type) { return info.node_types[type].name; },
            std::ssize(info.node_types)};
}

std::vector<NodeId> spread_sample(std::int64_t count, std::int64_t most) {
    const auto taken = std::min(count, most);
    std::vector<NodeId> sample(taken);
    // One from each stretch, at a place that no period in the rows can follow.
    for (std::int64_t at = 0; at < taken; ++at) {
        const auto first = at * count / taken;
        sample[at] = NodeId(
            first + std::int64_t(scramble(at) % std::uint64_t((at + 1) * count / taken - first)));
    }
    return sample;
}

}  // namespace edgewise
