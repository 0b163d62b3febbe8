#include "core/data/exploration/column_profiles.h"

#include <cmath>
#include <numeric>

#include "core/base/json.h"
#include "core/data/exploration/label_groups.h"
#include "core/data/store/dataset_encoding.h"
#include "core/data/store/node_cells.h"

namespace edgewise {
namespace {

std::string describe_number_encoding(const TypeEncoding& encoding, std::int64_t column) {
    const auto found = std::ranges::find(encoding.numbers, column, &NumberEncoding::column);
    if (found == encoding.numbers.end()) return tr("as it is");
    auto text = found->knots.size() > 2 ? tr("scaled by quantiles") : tr("standardised");
    if (found->knots.empty()) text = tr("as it is");
    return found->flags_gaps ? tr("%1; gaps are filled and flagged", text) : text;
}

void profile_number(const Features& features, std::span<const NodeId> rows,
                    ColumnProfile& profile) {
    profile.kind = "number";
    std::vector<double> values;
    for (const NodeId row : rows) {
        if (const float value = features.value_at(row, profile.column.first); !std::isnan(value))
            values.push_back(value);
    }
    profile.missing = 1 - double(values.size()) / double(rows.size());
    profile.distribution.series = {histogram_of(values)};
    if (values.empty()) return;
    std::ranges::sort(values);
    const double median = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    std::tie(profile.lowest, profile.median, profile.highest) =
        std::tuple(values.front(), median, values.back());
    const auto& column = profile.column;
    profile.values = tr("%1 to %2, median %3", column.number_text(values.front()),
                        column.number_text(values.back()), column.number_text(median));
    if (!column.is_date) return;
    for (auto& bar : profile.distribution.series.front().points) bar.x = 1970 + bar.x / 365.2425;
}

void profile_values(const Features& features, std::span<const NodeId> rows,
                    ColumnProfile& profile) {
    const auto& column = profile.column;
    profile.kind = column.kind == DatasetColumn::Kind::Tags ? "tags" : "category";
    profile.encoding = tr("an input for each value");
    std::vector<std::int64_t> counts(column.values.size());
    for (const NodeId row : rows) {
        const auto present = column.values_in(features, row);
        for (const auto value : present) ++counts[value];
        if (present.empty()) profile.missing += 1 / double(rows.size());
    }
    profile.distribution =
        chart_of_counts(counts, [&](std::size_t value) { return column.values[value]; });
    profile.values = tr("%1 values, most often %2", grouped(std::ssize(counts)),
                        profile.distribution.categories.front());
}

}  // namespace

ColumnProfiles profile_columns(const Dataset& dataset, const Progress& progress) {
    constexpr std::size_t most_columns = 2000;
    const auto& info = dataset.info();
    ColumnProfiles profiles;
    if (info.features == 0 || info.is_point_cloud()) return profiles;

    const auto type = std::min(info.labelled_type(), info.node_types.size() - 1);
    const auto& own = info.node_types[type];
    auto columns =
        with_dates_marked(columns_of(dataset.features(), dataset.feature_names()), info.notes);
    std::erase_if(columns, [&](const auto& column) { return column.first >= own.features; });
    if (columns.size() > most_columns) {
        profiles.note = tr("These are the first %1 of %2 columns.", grouped(most_columns),
                           grouped(std::ssize(columns))) +
                        " ";
        columns.resize(most_columns);
    }
    auto rows = spread_sample(
        own.count, std::clamp(20'000'000 / (std::ssize(columns) + 1), 10'000L, 200'000L));
    for (auto& row : rows) row += NodeId(TypeRanges(info.node_types).begin(type));
    if (std::ssize(rows) < own.count)
        profiles.note +=
            tr("The figures are from a sample of %1 nodes.", grouped(std::ssize(rows)));

    const auto encoding = fit_encoding(dataset, 0, Scaling::IfNeeded).types.at(type);
    for (auto& column : columns) {
        progress.check_cancelled();
        auto& profile = profiles.columns.emplace_back(ColumnProfile{std::move(column)});
        if (profile.column.kind == DatasetColumn::Kind::Number) {
            profile_number(dataset.features(), rows, profile);
            profile.encoding = describe_number_encoding(encoding, profile.column.first);
        } else {
            profile_values(dataset.features(), rows, profile);
        }
        profile.distribution.x_label = profile.column.name;
        profile.distribution.y_label = tr("nodes");
    }
    return profiles;
}

std::vector<std::vector<std::string>> ColumnProfiles::table() const {
    std::vector<std::vector<std::string>> rows{
        {tr("Column"), tr("Values"), tr("Missing"), tr("Encoding")}};
    for (const auto& each : columns)
        rows.push_back(
            {each.column.name, each.values, fixed(100 * each.missing, 1) + "%", each.encoding});
    return rows;
}

void to_json(Json& json, const ColumnProfile& profile) {
    json = {{"column", profile.column.name},   {"kind", profile.kind},
            {"missing", profile.missing},      {"min", profile.lowest},
            {"median", profile.median},        {"max", profile.highest},
            {"values", profile.column.values}, {"encoding", profile.encoding}};
}

Chart chart_of_counts(std::span<const std::int64_t> counts,
                      const std::function<std::string(std::size_t)>& name_of) {
    constexpr std::size_t most_bars = 20;
    std::vector<std::size_t> order(counts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](auto at) { return counts[at]; });
    Chart chart{.series = {{ChartSeries::Kind::Bars}}};
    if (order.size() > most_bars)
        chart.title = tr("The %1 commonest of %2", most_bars, grouped(std::ssize(order)));
    for (const auto at : std::span(order).first(std::min(order.size(), most_bars))) {
        chart.series.front().points.push_back(
            {double(chart.categories.size()), double(counts[at])});
        chart.categories.push_back(name_of(at));
    }
    return chart;
}

}  // namespace edgewise
