#include "core/data/tables/feature_columns.h"

#include <algorithm>
#include <map>

#include "core/data/formats/text_reader.h"
#include "core/data/tables/table_cells.h"

namespace edgewise {

FeatureColumns::FeatureColumns(const PlannedTable& plan) : plan_(plan), numbers_(plan) {
    using enum ColumnRole;
    for (const auto column : plan.columns({Feature, Number, Date, DayFirstDate, MonthFirstDate,
                                           Category, Vector, Tags, FeatureId}))
        encoders_.push_back(make_feature_encoder(plan, column, numbers_));
}

void FeatureColumns::decide(std::vector<std::string>& notes) {
    std::map<ColumnRole, std::vector<std::string>> headings;
    std::vector<std::string> incomplete;
    for (const auto& encoder : encoders_) {
        const auto outcome = encoder->decide(notes);
        const auto& heading = plan_.headings[encoder->column()];
        headings[outcome.role].push_back(heading);
        if (outcome.has_gaps) incomplete.push_back(heading);
        width_ += encoder->width();
    }
    numbers_.check();
    const auto note = [&](const std::string& label, const std::vector<std::string>& columns) {
        if (!columns.empty()) notes.push_back(label + " " + heading_list(columns) + ".");
    };
    note(tr("Numeric features:"), headings[ColumnRole::Number]);
    note(tr("Lists with a value for each feature:"), headings[ColumnRole::Vector]);
    note(tr("Dates and times, as days since 1970:"), headings[ColumnRole::Date]);
    note(tr("Dates with the day first, as days since 1970:"), headings[ColumnRole::DayFirstDate]);
    note(tr("Dates with the month first, as days since 1970:"),
         headings[ColumnRole::MonthFirstDate]);
    note(tr("Columns with missing values:"), incomplete);
    note(tr("Categorical features, one for each value:"), headings[ColumnRole::Category]);
    note(tr("Lists of the features that a node has:"), headings[ColumnRole::Tags]);
    note(tr("A row for each node and feature, where repeats count once:"),
         headings[ColumnRole::FeatureId]);
    note(tr("Left out as empty, free text or IDs:"), headings[ColumnRole::Ignored]);
}

std::vector<std::string> FeatureColumns::names() const {
    constexpr std::int64_t most_names = 1 << 20;
    std::vector<std::string> names;
    // Categories always need names, since another table may have different categories.
    const bool has_named_values = std::ranges::any_of(encoders_, &FeatureEncoder::has_named_values);
    if ((!plan_.has_headings() && !has_named_values) || width_ > most_names) return names;
    for (const auto& encoder : encoders_) {
        for (std::int32_t feature = 0; feature < encoder->width(); ++feature)
            names.push_back(plan_.headings[encoder->column()] + encoder->name_suffix(feature));
    }
    return names;
}

void FeatureColumns::encode(const TableRow& row, NodeId node, std::int64_t first,
                            FeatureSpool& spool) {
    for (const auto& encoder : encoders_) {
        if (encoder->width() > 0)
            encoder->encode(row, {spool, node, static_cast<std::int32_t>(first)});
        first += encoder->width();
    }
}

void FeatureColumns::encode_absent(NodeId node, std::int64_t first, FeatureSpool& spool) const {
    for (const auto& encoder : encoders_) {
        const FeatureEncoder::Output output{spool, node, static_cast<std::int32_t>(first)};
        for (std::int32_t at = 0; !encoder->has_named_values() && at < encoder->width(); ++at)
            output.set(at, feature_gap);
        first += encoder->width();
    }
}

std::vector<ColumnRole> FeatureColumns::likely_roles(const PlannedTable& plan) {
    auto roles = plan.roles;
    NumberReader numbers(plan);
    std::vector<TableRow> rows;
    for (const auto& row : plan.body()) rows.push_back(TableRow::viewing(row));
    for (const auto column : plan.columns({ColumnRole::Feature})) {
        const auto encoder = make_feature_encoder(plan, column, numbers);
        std::vector<std::string> notes;
        try {
            for (const auto& row : rows) encoder->observe(row);
            roles[column] = encoder->decide(notes).role;
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the import will name it
        }
    }
    return roles;
}

}  // namespace edgewise
