#include "core/graph/ordered_split.h"

#include <map>

#include "core/base/random.h"
#include "tests/support/helpers.h"

using namespace edgewise;
using namespace edgewise::test;

namespace {

/// With ties, one very common key for odd seeds, and some rows without a key.
std::vector<std::int64_t> random_keys(int seed) {
    RandomStream random(RandomKey().with(seed));
    std::vector<std::int64_t> keys(2000);
    for (auto& key : keys) {
        key = seed % 2 == 1 && random.below(2) == 0 ? 0 : random.below(3 + 10 * seed);
        if (random.below(20) == 0) key = no_time;
    }
    return keys;
}

/// The one role of each key. Empty if a key has several, or only rows without one have a role.
std::map<std::int64_t, RoleBits> roles_of_keys(std::span<const std::int64_t> keys,
                                               std::span<const RoleBits> roles) {
    std::map<std::int64_t, RoleBits> found;
    for (std::size_t at = 0; at < keys.size(); ++at) {
        if ((keys[at] == no_time) != (roles[at] == 0) ||
            found.try_emplace(keys[at], roles[at]).first->second != roles[at])
            return {};
    }
    return found;
}

}  // namespace

class OrderedSplitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void no_part_is_empty_and_none_begins_before_the_last_has_ended() {
        for (int seed = 0; seed < 40; ++seed) {
            const auto times = random_keys(seed);
            const auto roles = split_by_time(times, {});
            std::vector<RoleBits> in_order;
            for (const auto& [time, role] : roles_of_keys(times, roles)) in_order.push_back(role);
            in_order.erase(std::ranges::unique(in_order).begin(), in_order.end());
            QCOMPARE(in_order, (std::vector<RoleBits>{0, 1, 2, 4}));
            if (seed > 9) VERIFY_NEAR(double(std::ranges::count(roles, 1)) / 1900, 0.6, 0.03);
        }
        QVERIFY(split_by_time(std::vector<Timestamp>{1, 2, 2, no_time}, {}).empty());
    }

    static void groups_stay_whole_and_each_is_tested_in_one_fold() {
        for (int seed = 1; seed < 40; ++seed) {
            const auto groups = random_keys(seed);
            const auto roles = split_by_groups(groups, {});
            QVERIFY(!roles_of_keys(groups, roles).empty());
            if (seed > 9) VERIFY_NEAR(double(std::ranges::count(roles, 4)) / 1900, 0.2, 0.03);
            const auto folds = folds_by_groups(groups, 4);
            std::map<std::int64_t, int> tests;
            for (std::size_t fold = 0; fold < 4; ++fold) {
                for (const auto& [group, role] :
                     roles_of_keys(groups, std::span(folds).subspan(fold * groups.size())))
                    tests[group] += int{role == bit_of(Role::Test)};
            }
            QCOMPARE(tests.size(), roles_of_keys(groups, roles).size());
            for (const auto& [group, count] : tests) QCOMPARE(count, int{group != no_time});
        }
    }
};

EDGEWISE_REGISTER_TEST(OrderedSplitTest)
#include "ordered_split_test.moc"
