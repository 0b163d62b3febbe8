#include "core/data/tables/feature_encoders.h"

#include <algorithm>
#include <cmath>

#include "core/data/tables/column_sample.h"
#include "core/data/tables/date_column.h"
#include "core/data/tables/list_shape.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/vocabulary.h"

namespace edgewise {
namespace {

/// A date gives one feature: its days since 1970.
class DateEncoder final : public FeatureEncoder {
public:
    DateEncoder(const PlannedTable& plan, std::size_t column)
        : FeatureEncoder(plan, column), dates_(plan, column) {}

    void observe(const TableRow& row) override { has_gaps_ = !dates_.observe(row) || has_gaps_; }
    Outcome decide(std::vector<std::string>& /*notes*/) override {
        width_ = 1;
        return {dates_.decide(), has_gaps_};
    }
    void encode(const TableRow& row, const Output& output) override {
        output.set(0, dates_.days_in(row));
    }
    bool has_named_values() const override { return false; }
    std::string name_suffix(std::int32_t /*feature*/) const override { return {}; }

private:
    DateColumn dates_;
    bool has_gaps_ = false;
};

/// Each cell lists either a value for every feature, or the features that the node has.
class ListEncoder final : public FeatureEncoder {
public:
    ListEncoder(const PlannedTable& plan, std::size_t column)
        : FeatureEncoder(plan, column),
          role_(plan.roles[column]),
          shape_(plan, column),
          tags_(plan, column) {}

    void observe(const TableRow& row) override {
        const bool has_values =
            role_ == ColumnRole::Vector || (role_ == ColumnRole::Feature && shape_.has_fractions());
        if (has_values && take_typed_values(row)) {
            shape_.observe_length(values_.size(), row.line);
            has_gaps_ = has_gaps_ || std::ranges::any_of(
                                         values_, [](double value) { return std::isnan(value); });
            return;
        }
        if (is_missing_cell(row[column_])) {
            has_gaps_ = true;
            return;
        }
        split_list(row[column_], items_);
        shape_.observe(items_, row.line);
        has_gaps_ = has_gaps_ || std::ranges::any_of(items_, is_missing_cell);
        if (role_ == ColumnRole::Tags ||
            (role_ == ColumnRole::Feature && !shape_.has_fractions())) {
            for (const auto item : items_) {
                if (!is_missing_category(item)) tags_.add(item, row.line);
            }
        }
    }

    Outcome decide(std::vector<std::string>& /*notes*/) override {
        if (role_ == ColumnRole::Feature)
            role_ = shape_.holds_values() ? ColumnRole::Vector : ColumnRole::Tags;
        if (role_ == ColumnRole::Vector) {
            shape_.require_values();
            width_ = std::int64_t(shape_.length());
            return {role_, has_gaps_};
        }
        // This many numeric tags are probably indices into a vocabulary, so they are kept as they
        // are.
        constexpr std::int32_t many_tags = 256;
        tags_.settle(tags_.size() >= many_tags ? Vocabulary::Numbers::AreIndices
                                               : Vocabulary::Numbers::AreNames);
        width_ = tags_.code_count();
        return {role_};
    }

    void encode(const TableRow& row, const Output& output) override {
        if (role_ == ColumnRole::Vector && take_typed_values(row)) {
            values_.resize(width_, feature_gap);
            for (std::int32_t at = 0; at < width_; ++at) output.set(at, values_[at]);
            return;
        }
        const auto cell = row[column_];
        split_list(is_missing_cell(cell) ? "" : cell, items_);
        if (role_ == ColumnRole::Tags) {
            for (const auto item : items_) {
                if (!is_missing_category(item)) output.set(tags_.code_of(item, row.line), 1);
            }
            return;
        }
        items_.resize(width_);
        for (std::int32_t at = 0; at < width_; ++at)
            output.set(at, parse_cell_number(items_[at]).value_or(CellNumber{feature_gap}).value);
    }

    bool has_named_values() const override { return role_ == ColumnRole::Tags; }
    std::string name_suffix(std::int32_t feature) const override {
        return role_ == ColumnRole::Tags ? "=" + tags_.name(feature) : "[" + to_text(feature) + "]";
    }

private:
    /// Fills `values_`, if the cell is a typed list of numbers that floats can hold.
    bool take_typed_values(const TableRow& row) {
        const auto* lists = row.typed_column(column_);
        if (lists == nullptr || !lists->holds_lists() || !is_numeric(lists->type) ||
            !lists->list_validity.has(row.typed_row))
            return false;
        values_.clear();
        for (auto at = lists->list_starts[row.typed_row];
             at < lists->list_starts[row.typed_row + 1]; ++at)
            values_.push_back(lists->number(at));
        return std::ranges::none_of(values_, [](double value) {
            return std::abs(value) > std::numeric_limits<float>::max();
        });
    }

    ColumnRole role_;
    ListShape shape_;
    Vocabulary tags_;
    std::vector<std::string_view> items_;
    std::vector<double> values_;
    bool has_gaps_ = false;
};

/// Each row gives one feature of one node. Without a value column, the value is 1.
class TripletEncoder final : public FeatureEncoder {
public:
    TripletEncoder(const PlannedTable& plan, std::size_t column, NumberReader& numbers)
        : FeatureEncoder(plan, column),
          value_column_(plan.column(ColumnRole::FeatureValue)),
          numbers_(numbers),
          features_(plan, column) {}

    void observe(const TableRow& row) override {
        if (row[column_].empty()) throw plan_.error_at(row.line, tr("this row names no feature."));
        features_.add(row[column_], row.line);
        value_in(row);
    }
    Outcome decide(std::vector<std::string>& /*notes*/) override {
        features_.settle(Vocabulary::Numbers::AreIndices);
        width_ = features_.code_count();
        return {ColumnRole::FeatureId};
    }
    void encode(const TableRow& row, const Output& output) override {
        // Zeros are stored too, so that a conflicting row is detected.
        output.spool.add(output.node, output.first + features_.code_of(row[column_], row.line),
                         static_cast<float>(value_in(row)));
    }
    bool has_named_values() const override { return true; }
    std::string name_suffix(std::int32_t feature) const override {
        return "=" + features_.name(feature);
    }

private:
    double value_in(const TableRow& row) {
        return value_column_ ? numbers_.require(row, *value_column_) : 1;
    }

    std::optional<std::size_t> value_column_;
    NumberReader& numbers_;
    Vocabulary features_;
};

}  // namespace

std::unique_ptr<FeatureEncoder> make_feature_encoder(const PlannedTable& plan, std::size_t column,
                                                     NumberReader& numbers) {
    const auto role = plan.roles[column];
    if (role == ColumnRole::FeatureId)
        return std::make_unique<TripletEncoder>(plan, column, numbers);
    if (DateColumn::suits(plan, column)) return std::make_unique<DateEncoder>(plan, column);
    if (role == ColumnRole::Vector || role == ColumnRole::Tags ||
        (role == ColumnRole::Feature &&
         ColumnSample(plan.body(), column).holds_lists(plan.headings[column]))) {
        return std::make_unique<ListEncoder>(plan, column);
    }
    return make_scalar_encoder(plan, column, numbers);
}

}  // namespace edgewise
