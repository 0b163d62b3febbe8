#pragma once

#include "core/runs/search/proposer.h"
#include "core/runs/search/trial_costs.h"

namespace edgewise {

inline constexpr std::int64_t most_search_trials = 5000;

/// Decides what a search trains next. It reads only validation scores, and touches neither the
/// machine nor the disk.
class SearchPlanner {
public:
    /// `space` and `search` must outlive this. `lanes` trials train at once, on `cores` each.
    SearchPlanner(const ModelSpace& space, const SearchRecord& search, std::int64_t lanes,
                  double cores);

    struct Step {
        /// A paused trial that is to go on, or else the number for a new one.
        std::int64_t trial = 0;
        Settings choice;
        std::int64_t until_epoch = 0;
    };
    /// Empty if nothing is worth training until another result is known.
    std::optional<Step> next_step();

    /// As many finalists and repeats as are useful and fit into the time. The repeats are blank.
    std::vector<Finalist> finalists_within(double seconds);
    /// How long the finalists would take if they were chosen now.
    double seconds_for_finalists();

    const Candidate& candidate_of(std::int64_t trial);
    void set_lanes(std::int64_t lanes) { lanes_ = lanes; }

private:
    enum class Times : std::uint8_t { ForDecisions, Measured };

    TrainingCost cost_of(std::int64_t trial, Times times = Times::ForDecisions);
    double allowance_for_finalists() const;
    double longest_trial_seconds();
    std::int64_t next_stop(const Config& config, const TrainingCost& cost,
                           std::int64_t epochs_done);

    std::optional<Step> promotion();
    std::optional<Candidate> unused_start(const std::set<Settings>& tried);
    Proposer::Price price_of(const Candidate& candidate);
    bool is_affordable(const Candidate& candidate);

    std::int64_t epochs_of_repeat(const SearchTrial& trial);
    double seconds_for(std::span<const Finalist> finalists, Times times);

    const ModelSpace& space_;
    const SearchRecord& search_;
    std::int64_t lanes_;
    TrialCosts costs_;
    Proposer proposer_;
    std::map<std::int64_t, Candidate> candidates_;
};

/// Records that the step's trial is running, and returns it.
SearchTrial& begin_step(const SearchPlanner::Step& step, SearchRecord& search);

}  // namespace edgewise
