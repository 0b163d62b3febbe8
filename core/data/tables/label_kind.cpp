#include "core/data/tables/label_kind.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {
namespace {

/// Up to this many distinct integers count as classes. They may be ratings, but classifying ratings
/// is still valid.
constexpr std::int64_t few_classes = 20;

bool has_word(const std::string& heading, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words_in(heading),
                               [&](const auto& word) { return is_one_of(word, words); });
}

bool names_classes(const std::string& heading) {
    return has_word(
        heading, {"class", "category", "cluster", "community", "group", "type", "id", "code", "zip",
                  "postcode", "fips", "topic", "genre", "bucket", "bin"});
}

bool names_a_quantity(const std::string& heading) {
    return heading.find('%') != std::string::npos ||
           has_word(heading,
                    {"percent", "percentage", "pct",     "share",    "rate",       "ratio",
                     "score",   "count",      "total",   "amount",   "price",      "cost",
                     "income",  "salary",     "revenue", "sales",    "age",        "size",
                     "weight",  "height",     "length",  "duration", "population", "temperature"});
}

/// Whether the histogram is smooth, with a peak somewhere in the middle. Class sizes show no such
/// pattern, unless the classes were numbered by size, which puts the peak first.
bool is_bell_shaped(std::span<const double> histogram) {
    constexpr double clear_correlation = 0.7;
    const auto bins = std::ssize(histogram);
    const double mean = std::reduce(histogram.begin(), histogram.end()) / double(bins);
    double products = 0;
    double squares = 0;
    for (std::int64_t at = 0; at < bins; ++at) {
        squares += (histogram[at] - mean) * (histogram[at] - mean);
        if (at > 0) products += (histogram[at] - mean) * (histogram[at - 1] - mean);
    }
    const auto peak = std::ranges::max_element(histogram) - histogram.begin();
    return products > clear_correlation * squares && peak >= bins / 8 && peak < bins - 1;
}

}  // namespace

void NumberTally::add(double number) {
    negatives_ += number < 0 ? 1 : 0;
    if (number < lowest_) at_lowest_ = 0;
    lowest_ = std::min(lowest_, number);
    at_lowest_ += number == lowest_ ? 1 : 0;
    has_fractions_ = has_fractions_ || number != std::floor(number) || std::abs(number) >= 0x1p53;
    if (!has_fractions_ && distinct() <= limits::classes) ++counts_[std::int64_t(number)];
}

std::optional<double> NumberTally::likely_gap_marker() const {
    const bool is_usual_marker =
        lowest_ == -1 || is_one_of(to_text(lowest_), {"-9", "-99", "-999", "-9999", "-99999"});
    return is_usual_marker && at_lowest_ > 1 && at_lowest_ == negatives_ ? std::optional(lowest_)
                                                                         : std::nullopt;
}

NumberTally::Verdict NumberTally::verdict(const std::string& heading) const {
    using enum Verdict;
    if (has_fractions_ || distinct() > limits::classes) return Quantities;
    std::vector<std::pair<std::int64_t, std::int64_t>> counts(counts_.begin(), counts_.end());
    std::ranges::sort(counts);
    // If -1 is the only negative value, it means no label.
    if (lowest_ == -1) counts.erase(counts.begin());
    const auto values = std::ssize(counts);
    if (values <= few_classes || names_classes(heading)) return Classes;
    if (names_a_quantity(heading)) return Quantities;

    const auto first = counts.front().first;
    std::int64_t step = 0;
    for (const auto& [value, count] : counts) step = std::gcd(step, value - first);
    const auto bins = (counts.back().first - first) / step + 1;
    const bool is_dense = bins <= 3 * values;
    if (is_dense) {
        std::vector<double> histogram(bins);
        for (const auto& [value, count] : counts) histogram[(value - first) / step] = double(count);
        if (is_bell_shaped(histogram)) return Quantities;
    }
    if (step == 1 && (first == 0 || first == 1) && 2 * bins <= 3 * values) {
        // Values that end at 100 are just as likely to be percentages.
        return counts.back().first == 100 && (first == 0 || bins > values) ? Unclear : ManyClasses;
    }
    const auto singles =
        std::ranges::count_if(counts, [](const auto& entry) { return entry.second == 1; });
    if (4 * singles > values) return Quantities;
    return is_dense ? Unclear : ManyClasses;
}

LabelKind settle_label_kind(std::span<const NumberTally> columns,
                            std::span<const std::string> names, const LabelChoices& choices,
                            const std::string& source, std::vector<std::string>& notes) {
    using enum NumberTally::Verdict;
    const auto regression = task_name(choices.targets, LabelKind::Quantities);
    auto verdict = Classes;
    for (std::size_t at = 0; !choices.kind && at < columns.size(); ++at) {
        const bool are_ratings = choices.targets == TargetKind::Edges &&
                                 columns[at].distinct() > 2 &&
                                 has_word(names[at], {"rating", "ratings", "stars", "score"});
        const auto own = are_ratings ? Quantities : columns[at].verdict(names[at]);
        // Multi-label columns hold only zeros and ones, so several other columns must be targets.
        if (own != Classes) verdict = columns.size() > 1 ? Quantities : own;
    }
    const auto list = heading_list({names.begin(), names.end()});
    if (verdict == Unclear && choices.may_ask) {
        throw InputError(
            tr("%1: the %2 different whole numbers in '%3' may be classes, or a quantity.", source,
               grouped(columns[0].distinct()), list),
            tr("Add --task %1 or --task %2.", task_name(choices.targets, LabelKind::Classes),
               regression));
    }
    if (verdict == ManyClasses) {
        notes.push_back(
            tr("The %1 different numbers in '%2' were read as classes. If they are a quantity, add "
               "--task %3.",
               grouped(columns[0].distinct()), list, regression));
    }
    if (verdict == Quantities)
        notes.push_back(tr("The labels are quantities, so the task is regression: %1.", list));
    const auto kind =
        choices.kind.value_or(verdict == Quantities ? LabelKind::Quantities : LabelKind::Classes);
    if (kind == LabelKind::Classes || !choices.may_ask || choices.unlabelled.were_named())
        return kind;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        if (const auto marker = columns[at].likely_gap_marker()) {
            throw InputError(
                tr("%1: %2 is the only negative number in '%3', so it may mean that a node has no "
                   "value.",
                   source, *marker, names[at]),
                tr("If so, add --unlabelled=%1. If it is a value, add --unlabelled ''.", *marker));
        }
    }
    return kind;
}

}  // namespace edgewise
