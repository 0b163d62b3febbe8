#include "core/learning/tasks/masked_rows.h"

namespace edgewise {

std::vector<std::int64_t> features_of_inputs(std::span<const DatasetColumn> columns,
                                             const TypeEncoding* encoding, std::int64_t inputs) {
    std::vector<std::int64_t> features;
    for (const auto& column : columns)
        features.insert(features.end(), std::max<std::size_t>(column.values.size(), 1),
                        column.first);
    if (encoding != nullptr) {
        features.resize(encoding->columns);
        for (const auto& number : encoding->numbers) {
            if (number.flags_gaps) features.push_back(features[number.column]);
        }
    }
    features.resize(inputs, ColumnEffect::edge_weight);
    return features;
}

std::vector<float> mean_row(const Features& rows) {
    constexpr std::int64_t most_rows = 4000;
    std::vector<double> sums(rows.width);
    double count = 0;
    for (std::int64_t row = 0; row < rows.rows(); row += rows.rows() / most_rows + 1, ++count)
        std::ranges::transform(sums, rows.stored_row(NodeId(row)), sums.begin(), std::plus());
    std::vector<float> means(rows.width);
    std::ranges::transform(sums, means.begin(),
                           [&](double sum) { return float(sum / std::max(count, 1.0)); });
    return means;
}

MaskedRows::MaskedRows(FeatureArrays rows, std::span<const Kind> kinds,
                       std::vector<InputColumns> columns, std::vector<ColumnEffect>& players)
    : rows_(std::move(rows)), columns_(std::move(columns)) {
    const auto view = rows_.view();
    std::map<std::tuple<ColumnOwner, std::size_t, std::int64_t>, std::int32_t> known;
    for (NodeId row = 0; row < std::ssize(kinds); ++row) {
        const auto type = types_.emplace_back(kinds[row].type);
        for (std::int64_t at = 0; const float value : view.stored_row(row)) {
            const auto input = view.is_sparse() ? view.stored_columns(row)[at] : at;
            ++at;
            if (columns_[type].features.empty() || value == usual(row, input)) {
                players_.push_back(-1);
                continue;
            }
            const auto feature = columns_[type].features[input];
            const auto [found, is_new] =
                known.try_emplace({kinds[row].owner, type, feature}, std::ssize(players));
            if (is_new) players.push_back({kinds[row].owner, type, feature});
            players_.push_back(found->second);
        }
    }
}

float MaskedRows::usual(NodeId row, std::int64_t input) const {
    const auto& means = columns_[types_[row]].usual;
    return means.empty() ? 0 : means[input];
}

FeatureArrays MaskedRows::empty_copy() const {
    return {rows_.width, {}, std::vector<std::int64_t>(rows_.offsets.empty() ? 0 : 1), {}};
}

void MaskedRows::append(NodeId row, const Coalition* present, FeatureArrays& to) const {
    if (rows_.width == 0) return;
    const bool is_sparse = !rows_.offsets.empty();
    const auto first = is_sparse ? rows_.offsets[row] : row * rows_.width;
    const auto end = is_sparse ? rows_.offsets[row + 1] : first + rows_.width;
    for (auto at = first; at < end; ++at) {
        const bool is_kept =
            present != nullptr && (players_[at] < 0 || (*present)[players_[at]] != 0);
        if (!is_sparse) {
            to.values.push_back(is_kept ? rows_.values[at] : usual(row, at - first));
        } else if (is_kept) {
            to.values.push_back(rows_.values[at]);
            to.columns.push_back(rows_.columns[at]);
        }
    }
    if (is_sparse) to.offsets.push_back(std::ssize(to.values));
}

}  // namespace edgewise
