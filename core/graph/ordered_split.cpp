#include "core/graph/ordered_split.h"

#include <algorithm>
#include <cmath>

namespace edgewise {
namespace {

/// The rows that share a key.
struct KeyRun {
    std::int64_t key = 0;
    std::int64_t rows = 0;
    /// The part or fold that they go to.
    std::int64_t place = 0;
};

std::vector<KeyRun> runs_of(std::span<const std::int64_t> keys) {
    std::vector<std::int64_t> sorted(keys.begin(), keys.end());
    std::erase(sorted, no_time);
    std::ranges::sort(sorted);
    std::vector<KeyRun> runs;
    for (const auto key : sorted) {
        if (runs.empty() || runs.back().key != key) runs.push_back({key});
        ++runs.back().rows;
    }
    return runs;
}

double rows_in(std::span<const KeyRun> runs) {
    double rows = 0;
    for (const auto& run : runs) rows += double(run.rows);
    return rows;
}

/// Appends a role for each key, which `role_at` gives for its run's place.
void append_roles(std::span<const std::int64_t> keys, std::vector<KeyRun> runs, const auto& role_at,
                  std::vector<RoleBits>& roles) {
    std::ranges::sort(runs, {}, &KeyRun::key);
    for (const auto key : keys) {
        roles.push_back(
            key == no_time
                ? RoleBits{0}
                : bit_of(role_at(std::ranges::lower_bound(runs, key, {}, &KeyRun::key)->place)));
    }
}

/// Cuts the runs into three parts, in their order.
std::vector<RoleBits> cut_in_three(std::span<const std::int64_t> keys, std::vector<KeyRun> runs,
                                   SplitShares shares) {
    if (runs.size() < 3) return {};
    const double total = rows_in(runs);
    const std::array ends{shares.train * total, (shares.train + shares.valid) * total};
    double before = 0;
    std::int64_t part = 0;
    for (std::int64_t at = 0; at < std::ssize(runs); ++at) {
        const bool is_needed_later = std::ssize(runs) - at <= 2 - part;
        if (at > 0 && part < 2 &&
            (is_needed_later || before + double(runs[at].rows) / 2 > ends.at(part)))
            ++part;
        runs[at].place = part;
        before += double(runs[at].rows);
    }
    std::vector<RoleBits> roles;
    append_roles(
        keys, std::move(runs),
        [](std::int64_t place) {
            return std::array{Role::Train, Role::Valid, Role::Test}.at(place);
        },
        roles);
    return roles;
}

}  // namespace

std::vector<RoleBits> split_by_time(std::span<const Timestamp> times, SplitShares shares) {
    return cut_in_three(times, runs_of(times), shares);
}

std::vector<RoleBits> split_by_groups(std::span<const std::int64_t> groups, SplitShares shares) {
    auto runs = runs_of(groups);
    const double large = shares.valid * rows_in(runs) / 2;
    std::ranges::stable_sort(runs, std::greater(), [&](const KeyRun& run) {
        return double(run.rows) > large ? run.rows : 0;
    });
    return cut_in_three(groups, std::move(runs), shares);
}

std::vector<RoleBits> folds_by_groups(std::span<const std::int64_t> groups, std::int64_t folds) {
    auto runs = runs_of(groups);
    if (folds < 3 || std::ssize(runs) < folds) return {};
    std::ranges::stable_sort(runs, std::greater(), &KeyRun::rows);
    std::vector<std::int64_t> sizes(folds);
    for (auto& run : runs) {
        run.place = std::ranges::min_element(sizes) - sizes.begin();
        sizes[run.place] += run.rows;
    }
    std::vector<RoleBits> roles;
    for (std::int64_t fold = 0; fold < folds; ++fold) {
        const auto role_at = [&](std::int64_t place) {
            if (place == fold) return Role::Test;
            return place == (fold + 1) % folds ? Role::Valid : Role::Train;
        };
        append_roles(groups, runs, role_at, roles);
    }
    return roles;
}

}  // namespace edgewise
