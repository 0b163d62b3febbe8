#include "core/datasets/feature_encoders.h"

#include <algorithm>
#include <cmath>

#include "core/datasets/column_sample.h"
#include "core/datasets/list_shape.h"
#include "core/datasets/table_cells.h"
#include "core/datasets/vocabulary.h"
#include "core/formats/limits.h"

namespace edgewise {
namespace {

/// A number gives one feature, with the column's mean where it is missing. Text with few different
/// values gives one feature for each. Other text is left out.
class ScalarEncoder final : public FeatureEncoder {
public:
    ScalarEncoder(const PlannedTable& plan, std::size_t column, NumberReader& numbers)
        : FeatureEncoder(plan, column), role_(plan.roles[column]), numbers_(numbers) {}

    void observe(const TableRow& row) override {
        ++rows_;
        const auto cell = row.cells[column_];
        if (is_missing_cell(cell)) return;
        const auto number =
            role_ == ColumnRole::Category ? std::nullopt : numbers_.read(row, column_);
        if (number) {
            ++number_count_;
            sum_ += *number;
        } else {
            ++(is_decorated_number(cell) ? decorated_count_ : text_count_);
            first_non_number_.keep_if_first(row, column_);
        }
        // Numbers are kept too, in case they turn out to be some of a text column's categories.
        if (role_ == ColumnRole::Number || is_free_text_) return;
        is_free_text_ = role_ == ColumnRole::Feature &&
                        (cell.size() > limits::name_bytes ||
                         (categories_ && categories_->size() > most_categories));
        if (is_free_text_) {
            categories_.reset();
            return;
        }
        if (!categories_) categories_ = std::make_unique<Vocabulary>(plan_, column_);
        categories_->add(cell, row.line);
    }

    Outcome decide(std::vector<std::string>& notes) override {
        const auto others = decorated_count_ + text_count_;
        if (role_ == ColumnRole::Number ||
            (role_ == ColumnRole::Feature && number_count_ + decorated_count_ > text_count_)) {
            if (others > 0) throw numbers_.not_a_number(first_non_number_);
            categories_.reset();
            width_ = 1;
            return {ColumnRole::Number, number_count_ < rows_};
        }
        // Values that hardly repeat are names or free text.
        if (!categories_ ||
            (role_ == ColumnRole::Feature && (categories_->size() > most_categories ||
                                              2 * categories_->size() > number_count_ + others))) {
            return {};
        }
        categories_->settle(Vocabulary::Numbers::AreNames);
        width_ = categories_->code_count();
        note_lookalikes(heading(), categories_->names(), notes);
        return {ColumnRole::Category};
    }

    void encode(const TableRow& row, const Output& output) override {
        const auto cell = row.cells[column_];
        if (!is_missing_cell(cell)) {
            categories_ ? output.set(categories_->code_of(cell, row.line), 1)
                        : output.set(0, numbers_.require(row, column_));
        } else if (!categories_ && number_count_ > 0) {
            output.set(0, sum_ / double(number_count_));
        }
    }

    std::string name_suffix(std::int32_t feature) const override {
        return categories_ ? "=" + categories_->name(feature) : "";
    }

private:
    static constexpr std::int32_t most_categories = 256;

    ColumnRole role_;
    NumberReader& numbers_;
    std::int64_t rows_ = 0;
    std::int64_t number_count_ = 0;
    std::int64_t decorated_count_ = 0;
    std::int64_t text_count_ = 0;
    double sum_ = 0;
    NumberReader::Example first_non_number_;
    std::unique_ptr<Vocabulary> categories_;
    bool is_free_text_ = false;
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
        if (is_missing_cell(row.cells[column_])) {
            has_gaps_ = true;
            return;
        }
        split_list(row.cells[column_], items_);
        shape_.observe(items_, row.line);
        if (role_ == ColumnRole::Tags ||
            (role_ == ColumnRole::Feature && !shape_.has_fractions())) {
            for (const auto item : items_) {
                if (!is_missing_cell(item)) tags_.add(item, row.line);
            }
        }
        if (role_ == ColumnRole::Tags || !shape_.is_uniform() || !shape_.is_numeric()) return;
        means_.resize(items_.size());
        for (std::size_t at = 0; at < items_.size(); ++at) {
            if (const auto value = value_of(items_[at])) {
                means_[at].sum += *value;
                ++means_[at].count;
            } else {
                has_gaps_ = true;
            }
        }
    }

    Outcome decide(std::vector<std::string>& /*notes*/) override {
        if (role_ == ColumnRole::Feature)
            role_ = shape_.holds_values() ? ColumnRole::Vector : ColumnRole::Tags;
        if (role_ == ColumnRole::Vector) {
            shape_.require_values();
            width_ = std::ssize(means_);
            return {role_, has_gaps_};
        }
        tags_.settle(Vocabulary::Numbers::ArePlaces);
        width_ = tags_.code_count();
        return {role_};
    }

    void encode(const TableRow& row, const Output& output) override {
        const auto cell = row.cells[column_];
        split_list(is_missing_cell(cell) ? "" : cell, items_);
        if (role_ == ColumnRole::Tags) {
            for (const auto item : items_) {
                if (!is_missing_cell(item)) output.set(tags_.code_of(item, row.line), 1);
            }
            return;
        }
        items_.resize(means_.size());
        for (std::int32_t at = 0; at < width_; ++at) {
            const auto& [sum, count] = means_[at];
            output.set(
                at, value_of(items_[at]).value_or(sum / double(std::max<std::int64_t>(count, 1))));
        }
    }

    std::string name_suffix(std::int32_t feature) const override {
        return role_ == ColumnRole::Tags ? "=" + tags_.name(feature) : "[" + to_text(feature) + "]";
    }

private:
    struct Mean {
        double sum = 0;
        std::int64_t count = 0;
    };

    static std::optional<double> value_of(std::string_view item) {
        const auto number = parse_cell_number(item);
        return number ? std::optional(number->value) : std::nullopt;
    }

    ColumnRole role_;
    ListShape shape_;
    Vocabulary tags_;
    std::vector<Mean> means_;
    std::vector<std::string_view> items_;
    bool has_gaps_ = false;
};

/// Each row gives one feature of one node. Without a value, it is 1.
class TripletEncoder final : public FeatureEncoder {
public:
    TripletEncoder(const PlannedTable& plan, std::size_t column, NumberReader& numbers)
        : FeatureEncoder(plan, column),
          value_column_(plan.column(ColumnRole::FeatureValue)),
          numbers_(numbers),
          features_(plan, column) {}

    void observe(const TableRow& row) override {
        if (row.cells[column_].empty())
            throw plan_.error_at(row.line, tr("this row names no feature."));
        features_.add(row.cells[column_], row.line);
        value_in(row);
    }
    Outcome decide(std::vector<std::string>& /*notes*/) override {
        features_.settle(Vocabulary::Numbers::ArePlaces);
        width_ = features_.code_count();
        return {ColumnRole::FeatureId};
    }
    void encode(const TableRow& row, const Output& output) override {
        // A zero goes in too, so that it is noticed if another row disagrees.
        output.spool.add(output.node,
                         output.first + features_.code_of(row.cells[column_], row.line),
                         static_cast<float>(value_in(row)));
    }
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
    if (role == ColumnRole::Vector || role == ColumnRole::Tags ||
        (role == ColumnRole::Feature &&
         ColumnSample(plan.body(), column).holds_lists(plan.headings[column]))) {
        return std::make_unique<ListEncoder>(plan, column);
    }
    return std::make_unique<ScalarEncoder>(plan, column, numbers);
}

}  // namespace edgewise
