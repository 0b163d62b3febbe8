#include "core/data/layouts/array_labels.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/data/formats/limits.h"
#include "core/data/tables/id_index.h"

namespace edgewise {
namespace {

InputError not_a_label(const Array& array, std::int64_t node, double value) {
    return InputError(tr("%1 gives node %2 the label %3.", array.name(), node, value),
                      tr("Classes are whole numbers, or rows of zeros and ones. Finite quantities "
                         "need --task node-regression. NaN means no label."));
}

void recode_labels(const std::vector<std::int32_t>& codes, RawGraph& graph) {
    for (auto& label : graph.label_values) label = label == unlabelled ? label : codes[label];
}

/// Returns the distinct label values in ascending order, and sets each node's label to the index of
/// its value.
std::vector<std::int64_t> place_label_numbers(Array& array, RawGraph& graph) {
    std::map<std::int64_t, std::int32_t> entries;
    limits::require_room(4 * double(graph.node_count), array.name());
    graph.label_values.reserve(graph.node_count);
    for (std::int64_t left = graph.node_count; left > 0; left -= Array::chunk_elements) {
        for (const double value : array.read_next<double>(std::min(left, Array::chunk_elements))) {
            if (std::isnan(value)) {
                graph.label_values.push_back(unlabelled);
                continue;
            }
            if (value != std::floor(value) || std::abs(value) >= 0x1p53)
                throw not_a_label(array, std::ssize(graph.label_values), value);
            const auto next = static_cast<std::int32_t>(entries.size());
            if (next > limits::classes) array.reject_shape(tr("a class for each node"));
            graph.label_values.push_back(
                entries.try_emplace(static_cast<std::int64_t>(value), next).first->second);
        }
    }
    std::vector<std::int64_t> numbers;
    std::vector<std::int32_t> places(entries.size());
    for (const auto& [number, entry] : entries) {
        places[entry] = static_cast<std::int32_t>(numbers.size());
        numbers.push_back(number);
    }
    recode_labels(places, graph);
    return numbers;
}

/// Maps numbers that are indices into the graph's `class_names`, or -1, to class numbers.
std::vector<std::int32_t> codes_of_named_classes(const std::vector<std::int64_t>& numbers,
                                                 const UnlabelledValues& named, RawGraph& graph) {
    std::vector<std::int32_t> kept;
    for (auto& name : std::exchange(graph.class_names, {})) {
        const bool is_class = !named.names(name) && !named.names(to_text(kept.size()));
        kept.push_back(is_class ? graph.classes++ : unlabelled);
        if (is_class) graph.class_names.push_back(std::move(name));
    }
    std::vector<std::int32_t> codes;
    codes.reserve(numbers.size());
    for (const auto number : numbers) codes.push_back(number < 0 ? unlabelled : kept[number]);
    return codes;
}

}  // namespace

void read_text_labels(const std::vector<std::string>& labels, const UnlabelledValues& named,
                      RawGraph& graph) {
    IdIndex values;
    for (const auto& label : labels) graph.label_values.push_back(values.find_or_add(label));
    recode_labels(values.sort(), graph);
    std::vector<std::string> names;
    names.reserve(values.size());
    for (std::int32_t entry = 0; entry < values.size(); ++entry)
        names.push_back(values.name(entry));
    recode_labels(settle_classes(names, named, graph), graph);
}

bool read_if_quantities(const std::function<Array()>& open, std::int64_t width,
                        std::vector<std::string> names, LabelChoices choices, RawGraph& graph) {
    if (!choices.kind && !graph.class_names.empty()) choices.kind = LabelKind::Classes;
    if (!choices.kind && !names.empty()) choices.kind = LabelKind::Quantities;
    if (choices.kind == LabelKind::Classes) return false;
    // Target names come from an export, where only NaN means missing, so there is nothing to ask.
    if (!names.empty()) choices.may_ask = false;
    if (std::ssize(names) != width) names.clear();
    while (std::ssize(names) < width)
        names.push_back(width == 1 ? "y" : "y[" + to_text(names.size()) + "]");

    auto array = open();
    limits::require_room(4 * double(width) * graph.node_count, array.name());
    auto values = array.read<float>();
    std::vector<NumberTally> tallies(width);
    for (std::int64_t at = 0; at < std::ssize(values); ++at) {
        auto& value = values[at];
        if (std::isinf(value)) throw not_a_label(array, at / width, value);
        if (choices.unlabelled.were_named() && choices.unlabelled.names(to_text(value)))
            value = NAN;
        if (!std::isnan(value)) tallies[at % width].add(value);
    }
    if (settle_label_kind(tallies, names, choices, array.name(), graph.notes) == LabelKind::Classes)
        return false;
    graph.class_names.clear();
    graph.target_names = std::move(names);
    graph.target_values = std::move(values);
    return true;
}

void read_coded_labels(Array& array, const UnlabelledValues& named, RawGraph& graph) {
    const auto numbers = place_label_numbers(array, graph);
    const auto given_names = graph.class_names;
    const auto has_a_name = [&](std::int64_t number) {
        return number >= unlabelled && number < std::ssize(given_names);
    };
    if (!given_names.empty() && std::ranges::all_of(numbers, has_a_name)) {
        recode_labels(codes_of_named_classes(numbers, named, graph), graph);
        return;
    }
    std::vector<std::string> values;
    values.reserve(numbers.size());
    for (const auto number : numbers) values.push_back(to_text(number));
    recode_labels(settle_classes(values, named, graph), graph);
    // The names may still match the classes in order, as when three classes are numbered from 1.
    if (std::ssize(given_names) == graph.classes) graph.class_names = given_names;
}

void read_class_numbers(Array& array, std::int64_t width, RawGraph& graph) {
    graph.multi_label = width > 1;
    const auto limit = graph.multi_label ? 2 : static_cast<float>(limits::classes);
    std::int32_t largest = unlabelled;
    const auto values = array.read<float>();
    const auto occurs = [&](float label) { return std::ranges::count(values, label); };
    const bool are_signs = graph.multi_label && occurs(-1) > 0 && occurs(1) > 0 &&
                           graph.class_names.empty() &&
                           occurs(-1) + occurs(1) == std::ssize(values);
    graph.label_values.reserve(values.size());
    for (const float stored : values) {
        const float value = are_signs ? std::max(stored, 0.0F) : stored;
        const bool missing = std::isnan(value) || value == -1;
        if (!missing && (value < 0 || value >= limit || value != std::floor(value)))
            throw not_a_label(array, std::ssize(graph.label_values) / width, value);
        graph.label_values.push_back(missing ? unlabelled : static_cast<std::int32_t>(value));
        largest = std::max(largest, graph.label_values.back());
    }
    graph.classes = graph.multi_label ? static_cast<std::int32_t>(width) : largest + 1;
    if (std::ssize(graph.class_names) < graph.classes) {
        graph.class_names.clear();
    } else if (!graph.multi_label) {
        graph.classes = static_cast<std::int32_t>(graph.class_names.size());
    }
}

}  // namespace edgewise
