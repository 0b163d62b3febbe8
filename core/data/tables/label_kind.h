#pragma once

#include <unordered_map>

#include "core/data/store/import_request.h"
#include "core/data/tables/label_values.h"

// Decides whether numeric labels are classes or regression targets.
namespace edgewise {

/// Statistics of the numbers in one label column.
class NumberTally {
public:
    enum class Verdict : std::uint8_t {
        Classes,
        /// Classes, but so many that the user should be told of the decision.
        ManyClasses,
        Quantities,
        Unclear,
    };

    void add(double number);

    /// `heading` is the column's heading, or empty.
    Verdict verdict(const std::string& heading) const;
    std::int64_t distinct() const { return std::ssize(counts_); }
    bool has_fractions() const { return has_fractions_; }
    /// A likely missing-value marker such as -999: one that repeats and is the only negative value.
    std::optional<double> likely_gap_marker() const;

private:
    bool has_fractions_ = false;
    /// How often each integer occurs. Counting stops once there are too many to be classes.
    std::unordered_map<std::int64_t, std::int64_t> counts_;
    double lowest_ = 0;
    std::int64_t at_lowest_ = 0;
    std::int64_t negatives_ = 0;
};

/// The user's choices about the labels.
struct LabelChoices {
    UnlabelledValues unlabelled{};
    std::optional<LabelKind> kind = {};
    /// Whether ambiguous labels are an error that asks the user. False for prediction, which does
    /// not use the labels.
    bool may_ask = true;
    TargetKind targets = TargetKind::Nodes;
};

/// Chooses classification or regression for the label columns, and adds a note if the choice is not
/// obvious. If it is unclear, throws InputError naming the flag to add. `source` names the file.
LabelKind settle_label_kind(std::span<const NumberTally> columns,
                            std::span<const std::string> names, const LabelChoices& choices,
                            const std::string& source, std::vector<std::string>& notes);

}  // namespace edgewise
