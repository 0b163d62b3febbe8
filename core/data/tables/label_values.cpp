#include "core/data/tables/label_values.h"

#include <algorithm>

#include "core/data/formats/text_reader.h"
#include "core/data/tables/id_index.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

enum class Meaning : std::uint8_t { Class, NoLabel, Doubtful };

std::string label_key(std::string_view value) {
    return lowercase(id_key(trimmed(value)));
}

bool says_no_label(std::string_view value) {
    return is_one_of(heading_key(value),
                     {"unknown", "unk", "unlabelled", "unlabeled", "nolabel", "notlabelled",
                      "notlabeled", "missing", "undefined", "notavailable", "(blank)"});
}

/// These words mean "missing" among numbers, but are often real classes among other words.
bool stands_in_for_a_number(std::string_view value) {
    return is_one_of(heading_key(value), {"tbd", "pending", "unassigned", "unclassified", "nil"});
}

/// What a value means, judged by the others in its column.
class LabelContext {
public:
    LabelContext(const std::vector<std::string>& values, const UnlabelledValues& named)
        : named_(named) {
        for (const auto& value : values) {
            if (is_gap_among_numbers(value) || named.names(value)) continue;
            if (const auto number = parse_cell_number(value)) {
                numbers_.push_back(number->value);
                negatives_ += number->value < 0 ? 1 : 0;
            } else {
                words_.push_back(value);
            }
        }
    }

    Meaning meaning_of(const std::string& value) const {
        if (named_.is_surely_unlabelled(value)) return Meaning::NoLabel;
        if (named_.were_named()) {
            // R writes missing values as NA, so among numbers NA is a class only with --unlabelled
            // ''.
            const bool is_gap =
                has_only_numbers() && is_missing_cell(value) && named_.is_surely_unlabelled("NaN");
            return is_gap ? Meaning::NoLabel : Meaning::Class;
        }
        if (says_no_label(value)) return Meaning::NoLabel;
        if (const auto number = parse_cell_number(value); number && number->value < 0)
            return meaning_of_negative(number->value);
        if (!is_missing_cell(value) && !stands_in_for_a_number(value)) return Meaning::Class;
        return has_only_numbers() ? Meaning::NoLabel : meaning_among_words(value);
    }

private:
    bool has_only_numbers() const { return words_.empty() && !numbers_.empty(); }

    Meaning meaning_of_negative(double number) const {
        if (negatives_ > 1) return Meaning::Class;
        const bool has_opposite = std::ranges::count(numbers_, -number) > 0;
        if (number != -1) return has_opposite ? Meaning::Class : Meaning::Doubtful;
        if (!words_.empty() || numbers_.size() == 1 || std::ranges::max(numbers_) > 1)
            return Meaning::NoLabel;
        return std::ranges::count(numbers_, 0) > 0 ? Meaning::Doubtful : Meaning::Class;
    }

    Meaning meaning_among_words(const std::string& value) const {
        if (value == "-")
            return std::ranges::count(words_, "+") > 0 ? Meaning::Class : Meaning::NoLabel;
        if (value != "NA" && value != "na") return Meaning::Class;
        // Among "EU" and "AS", "NA" is North America. Among "cat" and "dog", it means missing.
        const char first_letter = value == "NA" ? 'A' : 'a';
        const auto codes_up_to = [&](std::size_t longest) {
            return std::ranges::count_if(words_, [&](std::string_view word) {
                return word.size() >= 2 && word.size() <= longest &&
                       std::ranges::all_of(word, [&](char letter) {
                           return letter >= first_letter && letter < first_letter + 26;
                       });
            });
        };
        if (2 * codes_up_to(2) > std::ssize(words_)) return Meaning::Class;
        const bool has_codes = codes_up_to(2) > 0 || 2 * codes_up_to(5) > std::ssize(words_);
        return value == "NA" && has_codes ? Meaning::Doubtful : Meaning::NoLabel;
    }

    const UnlabelledValues& named_;
    std::vector<double> numbers_;
    std::int64_t negatives_ = 0;
    std::vector<std::string_view> words_;
};

/// Keeps 0-based class numbers as they are if only a few are unused, so that a model's outputs are
/// in the order that the user's own code expects.
void keep_class_numbers(std::vector<std::int32_t>& codes, RawGraph& graph) {
    std::vector<std::int64_t> numbers;
    numbers.reserve(graph.class_names.size());
    for (const auto& name : graph.class_names)
        numbers.push_back(IdIndex::as_number(name).value_or(INT32_MAX));
    if (std::ranges::count(numbers, 0) == 0) return;
    const auto needed = std::ranges::max(numbers) + 1;
    if (2 * needed > 3 * std::ssize(numbers)) return;
    for (auto& code : codes)
        code = code == unlabelled ? code : static_cast<std::int32_t>(numbers[code]);
    graph.classes = static_cast<std::int32_t>(needed);
    graph.class_names.clear();
}

}  // namespace

bool is_gap_among_numbers(std::string_view cell) {
    return is_missing_cell(cell) || says_no_label(cell) || stands_in_for_a_number(cell);
}

UnlabelledValues::UnlabelledValues(const std::optional<std::string>& listed)
    : were_named_(listed.has_value()) {
    if (!listed) return;
    for (const auto value : split(*listed, ',')) {
        if (!trimmed(value).empty()) keys_.push_back(label_key(value));
    }
}

bool UnlabelledValues::names(std::string_view value) const {
    return !keys_.empty() && std::ranges::count(keys_, label_key(value)) > 0;
}

bool UnlabelledValues::is_surely_unlabelled(std::string_view value) const {
    if (value.empty() || names(value)) return true;
    if (were_named_ && keys_.empty()) return false;
    return is_missing_cell(value) && value != "Nan" &&
           !is_one_of(lowercase(value), {"na", "none", "-"});
}

std::vector<std::int32_t> settle_classes(const std::vector<std::string>& values,
                                         const UnlabelledValues& named, RawGraph& graph) {
    const LabelContext context(values, named);
    std::vector<std::int32_t> codes;
    std::vector<std::string> left_out;
    graph.class_names.clear();
    graph.doubtful_label.clear();
    for (const auto& value : values) {
        const auto meaning = context.meaning_of(value);
        const auto next = static_cast<std::int32_t>(graph.class_names.size());
        codes.push_back(meaning == Meaning::Class ? next : unlabelled);
        if (meaning == Meaning::Doubtful) graph.doubtful_label = value;
        if (!value.empty())
            (meaning == Meaning::Class ? graph.class_names : left_out).push_back(value);
    }
    graph.classes = static_cast<std::int32_t>(graph.class_names.size());
    keep_class_numbers(codes, graph);
    if (!left_out.empty() && graph.classes > 0) {
        graph.notes.push_back(
            tr("These values were read as 'no label': %1.", heading_list(left_out)));
    }
    return codes;
}

void decode_one_hot_labels(RawGraph& graph) {
    if (!graph.multi_label) return;
    std::vector<std::int32_t> classes;
    for (NodeId node = 0; node < graph.node_count; ++node) {
        const auto row = graph.labels().of(node);
        const bool is_one_hot =
            std::ranges::count(row, 1) == 1 && std::ranges::count(row, unlabelled) == 0;
        if (!is_one_hot && graph.labels().has_label(node)) return;
        const auto place = static_cast<std::int32_t>(std::ranges::find(row, 1) - row.begin());
        classes.push_back(row[0] == unlabelled ? unlabelled : place);
    }
    graph.label_values = std::move(classes);
    graph.multi_label = false;
    graph.notes.push_back(
        tr("Each node has exactly one of the labels, so they were read as one-hot classes."));
}

void refuse_doubtful_label(const RawGraph& graph, const std::string& source) {
    if (graph.doubtful_label.empty()) return;
    bool has_split = false;
    bool split_has_unlabelled_nodes = false;
    for (std::size_t at = 0; at < graph.splits.size(); ++at) {
        if (graph.splits[at] == 0) continue;
        has_split = true;
        if (!graph.labels().has_label(static_cast<NodeId>(at % graph.node_count)))
            split_has_unlabelled_nodes = true;
    }
    if (has_split && !split_has_unlabelled_nodes) return;
    throw InputError(
        tr("%1: the label '%2' may be a class, or may mean that a node has no label.", source,
           graph.doubtful_label),
        tr("If it means no label, add --unlabelled=%1. If it is a class, add --unlabelled '' so "
           "that only empty labels are missing.",
           graph.doubtful_label));
}

}  // namespace edgewise
