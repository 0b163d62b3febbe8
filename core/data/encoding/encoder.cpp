#include "core/data/encoding/encoder.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/parallel.h"

namespace edgewise {

Encoder::Type::Type(TypeEncoding from)
    : encoding(std::move(from)),
      number_of(encoding.columns, -1),
      centre(encoding.columns, 0),
      lowest(encoding.columns, std::numeric_limits<float>::lowest()),
      highest(encoding.columns, std::numeric_limits<float>::max()),
      origin(encoding.columns, 0),
      slope(encoding.columns, 1),
      base(encoding.columns, 0) {
    for (std::int32_t place = 0; place < std::ssize(encoding.numbers); ++place) {
        const auto& number = encoding.numbers[place];
        const auto& [column, gap_value, flags_gaps, knots, scaled] = number;
        number_of[column] = place;
        centre[column] = gap_value;
        if (number.apply(0) != 0) filled.push_back(column);
        if (flags_gaps) flagged.push_back(column);
        if (knots.empty()) continue;
        const float span = knots.back() - knots.front();
        const float rise = (scaled.back() - scaled.front()) / span;
        // Near the limits of float, only `apply` is precise enough.
        if (knots.size() != 2 || !std::isnormal(rise)) {
            curved.push_back(column);
            continue;
        }
        lowest[column] = origin[column] = knots.front();
        highest[column] = knots.back();
        slope[column] = rise;
        base[column] = scaled.front();
    }
}

void Encoder::Type::encode_dense(std::span<const float> raw, std::span<float> inputs) const {
    const auto columns = encoding.columns;
    // The compiler turns this loop into vector instructions, provided that it reads every array
    // unconditionally and knows that the output overlaps none.
    float* __restrict out = inputs.data();
    for (std::int64_t at = 0; at < columns; ++at) {
        const float given = raw[at];
        const float fill = centre[at];
        const float low = lowest[at];
        const float high = highest[at];
        float value = std::isnan(given) ? fill : given;
        value = std::min(std::max(value, low), high);
        out[at] = (value - origin[at]) * slope[at] + base[at];
    }
    for (const auto column : curved)
        out[column] = encoding.numbers[number_of[column]].apply(raw[column]);
    auto next = columns;
    for (const auto column : flagged) out[next++] = std::isnan(raw[column]) ? 1 : 0;
    std::fill(out + next, out + inputs.size(), 0.0F);
}

void Encoder::Type::append_sparse(const Features& raw, NodeId row, FeatureArrays& inputs) const {
    const auto add = [&](std::int64_t column, float value) {
        if (value == 0 || std::isnan(value)) return;
        inputs.columns.push_back(std::int32_t(column));
        inputs.values.push_back(value);
    };
    const auto add_encoded = [&](std::int32_t column, float value) {
        const auto place = number_of[column];
        add(column, place < 0 ? value : encoding.numbers[place].apply(value));
    };
    const auto columns = raw.stored_columns(row);
    const auto values = raw.stored_row(row);
    auto unstored = filled.begin();
    for (std::size_t at = 0; at < columns.size(); ++at) {
        for (; unstored != filled.end() && *unstored <= columns[at]; ++unstored) {
            if (*unstored < columns[at]) add_encoded(*unstored, 0);
        }
        add_encoded(columns[at], values[at]);
    }
    for (; unstored != filled.end(); ++unstored) add_encoded(*unstored, 0);
    for (std::int64_t flag = 0; flag < std::ssize(flagged); ++flag) {
        const auto found = std::ranges::lower_bound(columns, flagged[flag]);
        if (found != columns.end() && *found == flagged[flag] &&
            std::isnan(values[found - columns.begin()]))
            add(encoding.columns + flag, 1);
    }
    inputs.offsets.push_back(std::ssize(inputs.values));
}

Encoder::Encoder(const Encoding& encoding, std::int64_t columns) : width_(encoding.width(columns)) {
    for (const auto& type : encoding.types) types_.emplace_back(type);
}

const Encoder::Type& Encoder::type_of(NodeId node) const {
    const auto first_node = [](const Type& type) { return type.encoding.first_node; };
    return *(std::ranges::upper_bound(types_, node, {}, first_node) - 1);
}

void Encoder::encode(const Features& raw, RawRows order, std::span<const NodeId> nodes,
                     FeatureArrays& inputs) const {
    const auto row_of = [&](std::int64_t at) {
        return order == RawRows::Gathered ? NodeId(at) : nodes[at];
    };
    inputs.width = width_;
    inputs.offsets.clear();
    inputs.columns.clear();
    if (raw.is_sparse()) {
        inputs.values.clear();
        inputs.offsets.push_back(0);
        for (std::int64_t at = 0; at < std::ssize(nodes); ++at)
            type_of(nodes[at]).append_sparse(raw, row_of(at), inputs);
        return;
    }
    inputs.values.resize(nodes.size() * width_);
    parallel_for(std::ssize(nodes), 512, [&](std::int64_t begin, std::int64_t end) {
        for (auto at = begin; at < end; ++at) {
            type_of(nodes[at]).encode_dense(raw.stored_row(row_of(at)),
                                            std::span(inputs.values).subspan(at * width_, width_));
        }
    });
}

}  // namespace edgewise
