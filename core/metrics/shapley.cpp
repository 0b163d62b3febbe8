#include "core/metrics/shapley.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/base/random.h"

namespace edgewise {
namespace {

struct WeightedCoalitions {
    std::vector<Coalition> coalitions;
    std::vector<double> weights;

    /// A coalition and its complement cancel much of each other's error.
    void add_with_complement(Coalition coalition, double weight) {
        coalitions.push_back(coalition);
        for (auto& member : coalition) member ^= 1U;
        coalitions.push_back(std::move(coalition));
        weights.resize(coalitions.size(), weight);
    }
};

/// The total weight that Shapley's kernel gives to the coalitions of one size.
double weight_of_size(std::int64_t players, std::int64_t size) {
    return 1 / double(size * (players - size));
}

WeightedCoalitions all_coalitions(std::int64_t players) {
    std::vector<double> of_size(players, 1);
    for (std::int64_t size = 1; size < players; ++size)
        of_size[size] = of_size[size - 1] * double(players - size + 1) / double(size);
    WeightedCoalitions all;
    for (std::uint64_t bits = 1; bits < 1ULL << std::uint64_t(players - 1); ++bits) {
        Coalition coalition(players);
        for (std::size_t at = 0; at < coalition.size(); ++at) coalition[at] = (bits >> at) & 1U;
        const int size = std::popcount(bits);
        all.add_with_complement(coalition, weight_of_size(players, size) / of_size[size]);
    }
    return all;
}

enum class CoalitionSizes : std::uint8_t { ByKernel, Halves };

WeightedCoalitions drawn_coalitions(std::int64_t players, std::int64_t samples,
                                    CoalitionSizes sizes) {
    std::vector<double> cumulative{0};
    for (std::int64_t size = 1; size < players; ++size)
        cumulative.push_back(cumulative.back() + weight_of_size(players, size));
    RandomStream random(RandomKey(players, Purpose::Attribution));
    WeightedCoalitions drawn;
    while (std::ssize(drawn.coalitions) < samples) {
        const auto by_kernel =
            std::ranges::upper_bound(cumulative, random.uniform() * cumulative.back()) -
            cumulative.begin();
        Coalition coalition(players);
        std::fill_n(coalition.begin(), sizes == CoalitionSizes::Halves ? players / 2 : by_kernel,
                    1);
        random.shuffle(std::span(coalition));
        drawn.add_with_complement(coalition, 1);
    }
    return drawn;
}

/// Weighted least squares for values that add up to the whole difference. Each player starts from
/// an equal share, and the centred rows can only move value from one player to another.
ShapleyValues fitted_values(std::int64_t players, WeightedCoalitions design, const Game& game) {
    auto& [coalitions, weights] = design;
    const auto count = std::ssize(coalitions);
    coalitions.insert(coalitions.end(), {Coalition(players, 0), Coalition(players, 1)});
    const auto outcomes = game(coalitions);
    ShapleyValues result{outcomes[count + 1], outcomes[count], {}};
    const double whole = result.with_all - result.with_none;

    Eigen::MatrixXd rows(count, players);
    Eigen::VectorXd targets(count);
    for (std::int64_t row = 0; row < count; ++row) {
        const double share = double(std::ranges::count(coalitions[row], 1)) / double(players);
        const double scale = std::sqrt(weights[row]);
        for (std::int64_t at = 0; at < players; ++at)
            rows(row, at) = scale * (coalitions[row][at] - share);
        targets(row) = scale * (outcomes[row] - result.with_none - share * whole);
    }
    Eigen::VectorXd values = Eigen::VectorXd::Zero(players);
    if (count > 0) {
        const bool is_wide = players > count;
        Eigen::MatrixXd products = is_wide ? Eigen::MatrixXd(rows * rows.transpose())
                                           : Eigen::MatrixXd(rows.transpose() * rows);
        products.diagonal().array() += 1e-8 * products.diagonal().mean();
        values =
            products.llt().solve(is_wide ? targets : Eigen::VectorXd(rows.transpose() * targets));
        if (is_wide) values = rows.transpose() * values;
    }
    values.array() +=
        whole / double(std::max<std::int64_t>(players, 1)) - (count > 0 ? values.mean() : 0);
    result.values.assign(values.begin(), values.end());
    return result;
}

}  // namespace

ShapleyValues shapley_values(std::int64_t players, std::int64_t samples, const Game& game) {
    constexpr std::int64_t samples_per_player = 8;
    if (players <= 1) return fitted_values(players, {}, game);
    if (players < std::int64_t(std::bit_width(std::uint64_t(samples))))
        return fitted_values(players, all_coalitions(players), game);
    const auto kept = std::max<std::int64_t>(samples / samples_per_player, 2) - 1;
    if (players <= kept + 1)
        return fitted_values(players, drawn_coalitions(players, samples, CoalitionSizes::ByKernel),
                             game);

    const auto rough =
        fitted_values(players, drawn_coalitions(players, samples, CoalitionSizes::Halves), game)
            .values;
    std::vector<std::int64_t> order(players);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](auto at) { return std::abs(rough[at]); });
    auto result = shapley_values(kept + 1, samples, [&](std::span<const Coalition> of_few) {
        std::vector<Coalition> of_all;
        for (const auto& few : of_few) {
            auto& all = of_all.emplace_back(players, few.back());
            for (std::int64_t at = 0; at < kept; ++at) all[order[at]] = few[at];
        }
        return game(of_all);
    });
    const auto of_few = std::exchange(result.values, std::vector<double>(players));
    for (std::int64_t at = 0; at < kept; ++at) result.values[order[at]] = of_few[at];
    result.others = of_few.back();
    return result;
}

}  // namespace edgewise
