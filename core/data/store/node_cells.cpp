#include "core/data/store/node_cells.h"

#include <cmath>

#include "core/base/error.h"

namespace edgewise {

NodeCells::NodeCells(const Dataset& dataset)
    : ids_(dataset.node_names()),
      display_names_(dataset.display_names()),
      types_(dataset.info().node_types),
      ranges_(types_) {}

CellValue NodeCells::id(NodeId node) const {
    return ids_[ids_.has_names() ? node : node - ranges_.begin(ranges_.type_of(node))];
}

std::string NodeCells::full_id(NodeId node) const {
    return (types_.size() > 1 ? to_text(type(node)) + ":" : "") + cell_text(id(node));
}

std::string NodeCells::title(NodeId node) const {
    return has_display_names() && !display_names_[node].empty() ? display_names_[node]
                                                                : full_id(node);
}

NodeId NodeCells::find(const std::string& text) const {
    std::vector<NodeId> matches;
    for (NodeId node = 0; node < ranges_.total(); ++node) {
        if (full_id(node) == text) return node;
        if ((types_.size() > 1 && cell_text(id(node)) == text) ||
            (has_display_names() && display_names_[node] == text))
            matches.push_back(node);
    }
    if (matches.empty()) throw InputError(tr("No node has the ID or name '%1'.", text));
    if (matches.size() == 1) return matches.front();
    throw InputError(
        tr("%1 nodes are called '%2'.", grouped(std::ssize(matches)), text),
        tr("Give an ID, such as '%1' or '%2'.", full_id(matches[0]), full_id(matches[1])));
}

std::vector<std::int32_t> classes_of(const Labels& labels, NodeId target) {
    if (!labels.has_label(target)) return {};
    const auto row = labels.of(target);
    if (!labels.multi_label) return {row[0]};
    std::vector<std::int32_t> classes;
    for (std::int32_t label = 0; label < labels.classes; ++label) {
        if (row[label] == 1) classes.push_back(label);
    }
    return classes;
}

std::string label_text(const Dataset& dataset, NodeId target) {
    const auto& labels = dataset.labels();
    if (!labels.has_label(target)) return {};
    std::vector<std::string> parts;
    if (labels.targets > 0) {
        for (const float value : labels.quantities_of(target)) parts.push_back(brief_number(value));
        return join(parts, " | ");
    }
    for (const auto label : classes_of(labels, target))
        parts.push_back(dataset.info().class_name(label));
    return join(parts, "|");
}

std::string brief_number(double value) {
    if (std::isnan(value)) return {};
    if (!std::isnormal(value) || std::abs(value) > 1e15 || std::abs(value) < 1e-6)
        return to_text(float(value));
    auto text = fixed(value, std::max(4 - int(std::floor(std::log10(std::abs(value)))), 0));
    if (text.find('.') != std::string::npos) text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace edgewise
