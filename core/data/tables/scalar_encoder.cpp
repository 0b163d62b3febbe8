#include <algorithm>

#include "core/data/formats/limits.h"
#include "core/data/tables/column_sample.h"
#include "core/data/tables/feature_encoders.h"
#include "core/data/tables/table_cells.h"
#include "core/data/tables/vocabulary.h"

namespace edgewise {
namespace {

std::string last_word_of(std::string_view heading) {
    const auto words = words_in(heading);
    return words.empty() ? "" : words.back();
}

/// Whether the column's integers are codes, such as postcodes or `store_id`, not measurements.
bool holds_codes(const PlannedTable& plan, std::size_t column) {
    return is_one_of(last_word_of(plan.headings[column]),
                     {"id", "code", "zip", "zipcode", "postcode"}) &&
           ColumnSample(plan.body(), column).fractions == 0;
}

/// A numeric column gives one feature, and a categorical column is one-hot encoded. Free text is
/// left out.
class ScalarEncoder final : public FeatureEncoder {
public:
    ScalarEncoder(const PlannedTable& plan, std::size_t column, NumberReader& numbers)
        : FeatureEncoder(plan, column),
          role_(plan.roles[column]),
          holds_codes_(role_ == ColumnRole::Feature && holds_codes(plan, column)),
          numbers_(numbers) {
        const bool is_typed_number = role_ == ColumnRole::Feature && !holds_codes_ &&
                                     is_numeric(plan.table->type_of(column));
        if (role_ != ColumnRole::Number && !is_typed_number)
            categories_ = std::make_unique<Vocabulary>(plan, column);
    }

    void observe(const TableRow& row) override {
        ++rows_;
        if (!categories_ && row.typed_number(column_)) {
            ++number_count_;
            return;
        }
        const auto cell = row[column_];
        if (!is_missing_cell(cell)) count_kind_of_value(row);
        // Numbers are kept too, in case they turn out to be some of a text column's categories.
        if (!categories_ || is_missing_category(cell)) return;
        if (role_ == ColumnRole::Feature && cannot_hold_categories(cell)) {
            categories_.reset();
            is_repeated_ = {};
            return;
        }
        const auto entry = std::size_t(categories_->add(cell, row.line));
        if (entry == is_repeated_.size()) {
            is_repeated_.push_back(false);
            category_bytes_ += std::ssize(cell);
        } else if (!is_missing_cell(cell)) {
            repeated_cells_ += is_repeated_[entry] ? 1 : 2;
            is_repeated_[entry] = true;
        }
    }

    Outcome decide(std::vector<std::string>& notes) override {
        if (role_ == ColumnRole::Feature) role_ = evident_role();
        if (role_ == ColumnRole::Number) {
            if (decorated_count_ + text_count_ > 0) throw numbers_.not_a_number(first_non_number_);
            categories_.reset();
            width_ = 1;
            return {ColumnRole::Number, filled() < rows_};
        }
        if (role_ == ColumnRole::Ignored || categories_->size() == 0) return {};
        categories_->settle(Vocabulary::Numbers::AreNames);
        width_ = categories_->code_count();
        note_lookalikes(heading(), categories_->names(), notes);
        return {ColumnRole::Category};
    }

    void encode(const TableRow& row, const Output& output) override {
        if (!categories_) {
            const bool is_missing = !row.typed_number(column_) && is_missing_cell(row[column_]);
            output.set(0, is_missing ? feature_gap : numbers_.require(row, column_));
        } else if (const auto cell = row[column_]; !is_missing_category(cell)) {
            output.set(categories_->code_of(cell, row.line), 1);
        }
    }

    bool has_named_values() const override { return categories_ != nullptr; }
    std::string name_suffix(std::int32_t feature) const override {
        return categories_ ? "=" + categories_->name(feature) : "";
    }

private:
    std::int64_t filled() const {
        return number_count_ + truth_count_ + decorated_count_ + text_count_;
    }
    bool is_mostly_numbers() const { return number_count_ + decorated_count_ > text_count_; }

    void count_kind_of_value(const TableRow& row) {
        const auto cell = row[column_];
        if (role_ != ColumnRole::Category && numbers_.read(row, column_)) {
            const bool is_word = cell[0] >= 'A' && cell[0] <= 'z';
            ++(is_word ? truth_count_ : number_count_);
            return;
        }
        ++(is_decorated_number(cell) ? decorated_count_ : text_count_);
        first_non_number_.keep_if_first(row, column_);
    }

    /// Limits the memory that is spent on columns of measurements or free text.
    bool cannot_hold_categories(std::string_view cell) const {
        constexpr std::int32_t most_among_numbers = 256;
        constexpr std::int32_t most_categories = 1 << 20;
        constexpr std::int64_t most_bytes = 64 << 20;
        const auto most =
            is_mostly_numbers() && !holds_codes_ ? most_among_numbers : most_categories;
        return cell.size() > limits::name_bytes || categories_->size() > most ||
               category_bytes_ > most_bytes;
    }

    ColumnRole evident_role() const {
        if (filled() == 0) return ColumnRole::Ignored;
        // Values that hardly repeat are names, IDs or free text.
        const bool repeats = categories_ && 2 * repeated_cells_ >= filled();
        if (holds_codes_ && repeats) return ColumnRole::Category;
        if (holds_codes_ && last_word_of(heading()) == "id" && filled() > 2)
            return ColumnRole::Ignored;
        // "yes" and "no" are 1 and 0, unless the column has other words, such as "maybe".
        if (is_mostly_numbers() || text_count_ == 0) return ColumnRole::Number;
        return repeats || (categories_ && truth_count_ > text_count_) ? ColumnRole::Category
                                                                      : ColumnRole::Ignored;
    }

    ColumnRole role_;
    bool holds_codes_;
    NumberReader& numbers_;
    std::int64_t rows_ = 0;
    std::int64_t number_count_ = 0;
    std::int64_t truth_count_ = 0;
    std::int64_t decorated_count_ = 0;
    std::int64_t text_count_ = 0;
    NumberReader::Example first_non_number_;
    std::unique_ptr<Vocabulary> categories_;
    std::int64_t category_bytes_ = 0;
    /// Whether each category has occurred twice, and how many cells hold such categories.
    std::vector<bool> is_repeated_;
    std::int64_t repeated_cells_ = 0;
};

}  // namespace

bool is_missing_category(std::string_view cell) {
    return cell.empty() || is_one_of(cell, {"nan", "NaN", "null", "NULL", "#N/A", "<NA>", "\\N"});
}

std::unique_ptr<FeatureEncoder> make_scalar_encoder(const PlannedTable& plan, std::size_t column,
                                                    NumberReader& numbers) {
    return std::make_unique<ScalarEncoder>(plan, column, numbers);
}

}  // namespace edgewise
