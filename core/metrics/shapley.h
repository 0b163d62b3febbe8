#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace edgewise {

/// For each player, 1 if it is present and 0 if it is absent.
using Coalition = std::vector<std::uint8_t>;

/// Gives the value of each coalition.
using Game = std::function<std::vector<double>(std::span<const Coalition>)>;

/// The values and `others` add up to `with_all - with_none`.
struct ShapleyValues {
    double with_all = 0;
    double with_none = 0;
    /// One for each player. It is 0 for those that count among the others.
    std::vector<double> values;
    double others = 0;
};

/// Lundberg and Lee's KernelSHAP, from about `samples` coalitions. It is exact if those can be all
/// coalitions. If they are too few for so many players, as many random halves first find the
/// players that matter most, and the others then play as one.
ShapleyValues shapley_values(std::int64_t players, std::int64_t samples, const Game& game);

}  // namespace edgewise
