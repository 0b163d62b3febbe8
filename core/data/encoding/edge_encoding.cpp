#include "core/data/encoding/edge_encoding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/error.h"
#include "core/base/json.h"

namespace edgewise {
namespace {

/// Knots for log(1 + size / unit), where a tenth of the `sorted` sizes are below the unit.
NumberEncoding logarithmic(std::span<const float> sorted) {
    constexpr int steps = 32;
    const double unit = sorted[sorted.size() / 10];
    const double top = std::log1p(sorted.back() / unit);
    NumberEncoding map{.knots = {0}, .scaled = {0}};
    for (int step = 1; step <= steps; ++step) {
        const double scaled = top * step / steps;
        const float knot = step == steps ? sorted.back() : float(unit * std::expm1(scaled));
        if (knot <= map.knots.back()) continue;
        map.knots.push_back(knot);
        map.scaled.push_back(float(scaled));
    }
    return map;
}

}  // namespace

NumberEncoding fit_weights(std::span<const float> weights) {
    constexpr double most_times_the_mean = 10;
    std::vector<float> sizes;
    for (const float weight : weights) {
        if (weight != 0) sizes.push_back(std::abs(weight));
    }
    if (sizes.empty()) return {};
    std::ranges::sort(sizes);
    const auto count = double(sizes.size());
    const double mean = std::accumulate(sizes.begin(), sizes.end(), 0.0) / count;
    auto map = sizes.back() > most_times_the_mean * mean
                   ? logarithmic(sizes)
                   : NumberEncoding{.knots = {0, sizes.back()}, .scaled = {0, 1}};
    double sum = 0;
    for (const float size : sizes) sum += map.apply(size);
    for (float& scaled : map.scaled) scaled = float(scaled * count / sum);
    if (std::ranges::min(weights) >= 0) return map;
    const auto positive = map;
    for (std::size_t at = 1; at < positive.knots.size(); ++at) {
        map.knots.insert(map.knots.begin(), -positive.knots[at]);
        map.scaled.insert(map.scaled.begin(), -positive.scaled[at]);
    }
    return map;
}

// The features and the weights are written as the two types of an Encoding, which checks them.
void to_json(Json& json, const EdgeEncoding& encoding) {
    json = {{"columns", Encoding{{encoding.features, {0, 1, {encoding.weights}}}}},
            {"names", encoding.names},
            {"weight_use", int(encoding.weight_use)}};
}

void from_json(const Json& json, EdgeEncoding& encoding) {
    const auto types = json.at("columns").get<Encoding>().types;
    json.at("names").get_to(encoding.names);
    const auto use = json.at("weight_use").get<int>();
    if (types.size() != 2 || types[1].numbers.size() != 1 || use < 0 ||
        use > int(WeightUse::Feature) ||
        (!encoding.names.empty() && std::ssize(encoding.names) != types[0].columns))
        throw InputError(tr("The saved encoding of the features is damaged."));
    encoding.features = types[0];
    encoding.weights = types[1].numbers[0];
    encoding.weight_use = WeightUse(use);
}

}  // namespace edgewise
