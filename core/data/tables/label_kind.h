#pragma once

#include <unordered_map>

#include "core/data/tables/label_values.h"

// Whether labels that are numbers stand for classes or for quantities.
namespace edgewise {

/// The numbers in one column of labels.
class NumberTally {
public:
    enum class Verdict : std::uint8_t {
        Classes,
        /// So many that the user should hear of the choice.
        ManyClasses,
        Quantities,
        Unclear,
    };

    void add(double number);

    /// `heading` is the column's, or empty.
    Verdict verdict(const std::string& heading) const;
    std::int64_t distinct() const { return std::ssize(counts_); }
    bool has_fractions() const { return has_fractions_; }
    /// A number such as -999, if it is repeated and is the only one below zero.
    std::optional<double> likely_gap_marker() const;

private:
    bool has_fractions_ = false;
    /// Of the whole numbers, until they are too many to be classes.
    std::unordered_map<std::int64_t, std::int64_t> counts_;
    double lowest_ = 0;
    std::int64_t at_lowest_ = 0;
    std::int64_t negatives_ = 0;
};

/// What the user has said about the labels.
struct LabelChoices {
    UnlabelledValues unlabelled{};
    std::optional<LabelKind> kind = {};
    /// A trained model does not use the labels of the graph that it predicts on, so then nothing is
    /// asked about them.
    bool may_ask = true;
};

/// Decides for the label columns with these names, and adds a note on a decision that is not
/// obvious. Throws InputError, with the flag that settles it, if it is unclear. `source` names the
/// file.
LabelKind settle_label_kind(std::span<const NumberTally> columns,
                            std::span<const std::string> names, const LabelChoices& choices,
                            const std::string& source, std::vector<std::string>& notes);

}  // namespace edgewise
