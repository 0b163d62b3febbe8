#include "core/data/store/feature_writer.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace edgewise {
namespace {

/// Writes the features in one pass. Unless `sparse` is given, it guesses from the first rows
/// whether to store them as sparse or dense.
class FeatureWriter {
public:
    FeatureWriter(const RawGraph& graph, ArrayStore& arrays, DatasetInfo& info,
                  std::optional<bool> sparse)
        : graph_(graph),
          arrays_(arrays),
          info_(info),
          sparse_(sparse),
          values_(arrays.start("features")),
          offsets_(arrays.start("feature_offsets")),
          columns_(arrays.start("feature_columns")) {
        offsets_.append(std::span<const std::int64_t>(&stored_, 1));
    }

    bool should_be_sparse() const { return graph_.points == 0 && 10 * non_zero_ <= rows_ * width_; }
    bool chose_rightly() const { return sparse_ == should_be_sparse(); }

    void add(const Features& batch) {
        examine(batch);
        if (!sparse_) sparse_ = should_be_sparse();
        if (*sparse_) {
            add_as_sparse(batch);
        } else if (!batch.is_sparse()) {
            values_.append(batch.values);
        } else {
            std::vector<float> values(width_);
            for (NodeId row = 0; row < batch.rows(); ++row) {
                batch.copy_row(row, values.data());
                values_.append(std::span<const float>(values));
            }
        }
    }

    void keep() {
        info_.features = width_;
        info_.sparse_features = should_be_sparse();
        info_.negative_features = lowest_ < 0;
        info_.largest_feature = std::max(-lowest_, highest_);
        info_.feature_gaps = has_gaps_;
        if (!info_.sparse_features) {
            arrays_.keep(values_, {"<f4", {rows_, width_}});
            return;
        }
        arrays_.keep(values_, {"<f4", {stored_}});
        arrays_.keep(offsets_, {"<i8", {std::int64_t{rows_} + 1}});
        arrays_.keep(columns_, {"<i4", {stored_}});
    }

private:
    void examine(const Features& batch) {
        for (NodeId row = 0; row < batch.rows(); ++row, ++rows_) {
            for (const float value : batch.stored_row(row)) {
                non_zero_ += value != 0 ? 1 : 0;
                if (!std::isfinite(value)) {
                    if (!std::isnan(value) || graph_.points > 0) refuse(value);
                    has_gaps_ = true;
                    continue;
                }
                lowest_ = std::min(lowest_, value);
                highest_ = std::max(highest_, value);
            }
        }
    }

    [[noreturn]] void refuse(float value) const {
        const auto name = graph_.node_names.empty() ? to_text(rows_) : graph_.node_names[rows_];
        if (graph_.points > 0) {
            throw InputError(
                tr("%1: shape %2 has the coordinate %3.", info_.source.path, name, value),
                tr("Coordinates must be finite 32-bit numbers."));
        }
        throw InputError(
            tr("%1: node %2 has the feature value %3.", info_.source.path, name, value),
            tr("Features must be finite 32-bit numbers, or NaN where they are missing."));
    }

    void add_as_sparse(const Features& batch) {
        FeatureArrays kept;
        for (NodeId row = 0; row < batch.rows(); ++row) {
            const auto values = batch.stored_row(row);
            for (std::int32_t at = 0; at < std::ssize(values); ++at) {
                if (values[at] == 0) continue;
                kept.values.push_back(values[at]);
                kept.columns.push_back(batch.is_sparse() ? batch.columns[batch.offsets[row] + at]
                                                         : at);
            }
            kept.offsets.push_back(stored_ + std::ssize(kept.values));
        }
        stored_ += std::ssize(kept.values);
        values_.append(kept.view().values);
        offsets_.append(kept.view().offsets);
        columns_.append(kept.view().columns);
    }

    const RawGraph& graph_;
    ArrayStore& arrays_;
    DatasetInfo& info_;
    std::int64_t width_ = graph_.features.width;
    std::optional<bool> sparse_;
    ArrayStore::Pending values_;
    ArrayStore::Pending offsets_;
    ArrayStore::Pending columns_;
    NodeId rows_ = 0;
    std::int64_t stored_ = 0;
    std::int64_t non_zero_ = 0;
    float lowest_ = 0;
    float highest_ = 0;
    bool has_gaps_ = false;
};

}  // namespace

void store_features(const RawGraph& graph, ArrayStore& arrays, DatasetInfo& info,
                    const Progress& progress) {
    if (graph.features.width == 0) return;
    // A wrong guess costs a second pass.
    for (std::optional<bool> sparse;;) {
        FeatureWriter writer(graph, arrays, info, sparse);
        progress.update(tr("Storing features"));
        const auto add = [&](const Features& batch) {
            // A source that is still being read shows its own progress.
            progress.check_cancelled();
            writer.add(batch);
        };
        graph.streamed_features ? graph.streamed_features(add) : add(graph.features.view());
        if (writer.chose_rightly()) {
            writer.keep();
            return;
        }
        sparse = writer.should_be_sparse();
    }
}

}  // namespace edgewise
