#include "core/metrics/shapley.h"

#include <numeric>

#include "core/base/random.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

Game game_of(const std::function<double(const Coalition&)>& value_of) {
    return [=](std::span<const Coalition> coalitions) {
        std::vector<double> values(coalitions.size());
        std::ranges::transform(coalitions, values.begin(), value_of);
        return values;
    };
}

}  // namespace

class ShapleyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void few_players_get_their_mean_contribution_over_all_orders() {
        for (int players = 0; players <= 6; ++players) {
            const auto value_of = [](const Coalition& members) {
                auto key = RandomKey(1, Purpose::Attribution);
                for (const auto member : members) key = key.with(member);
                return RandomStream(key).normal();
            };
            std::vector<double> sums(players);
            std::vector<int> order(players);
            std::iota(order.begin(), order.end(), 0);
            double orders = 0;
            for (bool has_more = true; has_more;
                 has_more = std::ranges::next_permutation(order).found, ++orders) {
                for (Coalition members(players); const int player : order) {
                    sums[player] -= value_of(members);
                    members[player] = 1;
                    sums[player] += value_of(members);
                }
            }
            const auto result = shapley_values(players, 128, game_of(value_of));
            for (int player = 0; player < players; ++player)
                VERIFY_NEAR(result.values[player], sums[player] / orders, 1e-6);
        }
    }

    static void a_few_that_matter_are_found_among_many() {
        const auto result = shapley_values(
            1000, 256, game_of([](const Coalition& members) {
                return 5 * members[17] - 3 * members[400] + 4 * members[3] * members[999] +
                       0.001 * double(std::ranges::count(members, 1));
            }));
        for (const auto& [player, value] : {std::pair(17, 5), {400, -3}, {3, 2}, {999, 2}})
            VERIFY_NEAR(result.values[player], value, 0.01);
        VERIFY_NEAR(std::reduce(result.values.begin(), result.values.end(), result.others), 7,
                    1e-9);
    }
};

EDGEWISE_REGISTER_TEST(ShapleyTest)
#include "shapley_test.moc"
