#include "core/runs/analysis/grid_labels.h"

#include <set>

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/description.h"

namespace edgewise {
namespace {

std::span<const RunRecord> queued_with(const RunRecord& run, std::span<const RunRecord> runs) {
    constexpr double longest_gap_seconds = 0.5;
    const auto are_together = [](const RunRecord& one, const RunRecord& next) {
        return next.created - one.created < longest_gap_seconds;
    };
    auto first = std::ranges::lower_bound(runs, run.id, {}, &RunRecord::id);
    auto last = first;
    while (first != runs.begin() && are_together(first[-1], *first)) --first;
    while (last + 1 < runs.end() && are_together(*last, last[1])) ++last;
    return {first, last + 1};
}

bool differs_among(const Parameter& entry, std::span<const RunRecord> runs) {
    return std::visit(
        [&](auto field) {
            return std::ranges::any_of(runs, [&](const RunRecord& run) {
                return run.config.*field != runs.front().config.*field;
            });
        },
        entry.member);
}

std::vector<const Parameter*> varied_among(std::span<const RunRecord> runs) {
    std::vector<const Parameter*> candidates;
    for (const auto& entry : parameters()) {
        if (!is_one_of(entry.key, {"seed", "seeds", "split", "splits", "split_seed"}) &&
            differs_among(entry, runs))
            candidates.push_back(&entry);
    }
    // Other settings often follow from these.
    std::ranges::stable_partition(candidates, [](const Parameter* entry) {
        return is_one_of(entry->key, {"dataset", "model", "sampler"});
    });
    std::vector<const Parameter*> varied;
    std::vector<std::string> labels(runs.size());
    std::size_t distinct = 1;
    for (const auto* entry : candidates) {
        auto longer = labels;
        for (std::size_t at = 0; at < runs.size(); ++at)
            longer[at] += "\n" + entry->text(runs[at].config);
        const auto count = std::set(longer.begin(), longer.end()).size();
        if (count == std::exchange(distinct, count)) continue;
        labels = std::move(longer);
        varied.push_back(entry);
    }
    return varied;
}

}  // namespace

std::string GridLabels::of(const RunRecord& run, std::span<const RunRecord> runs) {
    const std::pair now(runs.size(), runs.back().id);
    if (std::exchange(known_, now) != now) varied_.clear();
    if (!varied_.contains(run.id)) {
        const auto grid = queued_with(run, runs);
        const auto varied = share(varied_among(grid));
        for (const auto& member : grid) varied_[member.id] = varied;
    }
    std::vector<std::string> parts;
    for (const auto* entry : *varied_.at(run.id)) {
        const auto value = entry->text(run.config);
        if (entry->matters_in(run.config))
            parts.push_back(entry->key == "arg" ? value : entry->key + "=" + value);
    }
    if (parts.empty() && run.config.awaits_race()) return tr("automatic");
    return parts.empty() ? short_model_name(run.config) + " " + run.config.sampler
                         : join(parts, " ");
}

}  // namespace edgewise
