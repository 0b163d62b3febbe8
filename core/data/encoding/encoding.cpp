#include "core/data/encoding/encoding.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/json.h"

namespace edgewise {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NumberEncoding, column, centre, flags_gaps, knots, scaled)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TypeEncoding, first_node, columns, numbers)

namespace {

bool is_well_formed(const TypeEncoding& type) {
    std::int64_t previous = -1;
    return std::ranges::all_of(type.numbers, [&](const NumberEncoding& number) {
        return std::exchange(previous, number.column) < number.column &&
               number.column < type.columns && number.knots.size() == number.scaled.size() &&
               std::ranges::adjacent_find(number.knots, std::greater_equal()) == number.knots.end();
    });
}

}  // namespace

float NumberEncoding::apply(float raw) const {
    const float value = std::isnan(raw) ? centre : raw;
    if (knots.empty()) return value;
    if (value <= knots.front()) return scaled.front();
    if (value >= knots.back()) return scaled.back();
    // Counting is quicker than a binary search, whose branches cannot be predicted.
    std::int32_t above = 0;
    for (const float knot : knots) above += knot <= value ? 1 : 0;
    const double low = knots[above - 1];
    const auto share = float((value - low) / (knots[above] - low));
    return scaled[above - 1] + share * (scaled[above] - scaled[above - 1]);
}

std::int64_t TypeEncoding::width() const {
    return columns + std::ranges::count_if(numbers, &NumberEncoding::flags_gaps);
}

std::int64_t Encoding::width(std::int64_t columns) const {
    for (const auto& type : types) columns = std::max(columns, type.width());
    return columns;
}

bool Encoding::changes_features(bool have_gaps) const {
    const auto changes = [](const NumberEncoding& number) {
        return number.flags_gaps || !number.knots.empty();
    };
    return std::ranges::any_of(types, [&](const TypeEncoding& type) {
        return have_gaps || std::ranges::any_of(type.numbers, changes);
    });
}

void to_json(Json& json, const Encoding& encoding) {
    json = encoding.types;
}

void from_json(const Json& json, Encoding& encoding) {
    json.get_to(encoding.types);
    if (!std::ranges::all_of(encoding.types, is_well_formed))
        throw InputError(tr("The saved encoding of the features is damaged."));
}

}  // namespace edgewise
