#pragma once

#include <map>
#include <set>
#include <span>

#include "core/experiment/settings/grid.h"
#include "core/runs/workspace/tunings.h"

// Searches for the best model. A search has a row among the runs, through which it is queued,
// stopped, resumed and deleted like one. This is what it stores besides.
namespace edgewise {

struct SearchRequest {
    /// A key with one value is fixed. One with several, or with an interval, is varied.
    Grid settings;
    /// The limits. At least one is set.
    std::optional<double> budget_seconds = {};
    std::int64_t trials = 0;
    /// How many trials may train at once, or 0 to choose that from the budget.
    std::int64_t jobs = 0;
    /// Whether the default space is left out.
    bool varies_only_named = false;
    /// Plain random search, as a baseline.
    bool is_random = false;

    /// With a number of trials, no decision depends on a measured time unless the budget runs out.
    bool is_repeatable() const { return trials > 0; }
    bool operator==(const SearchRequest&) const = default;
};

/// One configuration, trained with one seed. It has no test score.
struct SearchTrial {
    /// The trial's number, from 1.
    std::int64_t trial = 0;
    /// A pruned trial has been paused, and may yet go on.
    TrialState state = TrialState::Running;
    /// The values of the varied settings that have an effect.
    Settings choice = {};

    std::int64_t epochs = 0;
    std::int64_t best_epoch = 0;
    /// The best validation score. Empty if the trial has failed.
    std::optional<double> valid = {};
    /// The best validation score up to each rung that the trial has reached.
    std::vector<double> rung_scores = {};
    /// The rungs at which it was paused, and then chosen to go on.
    std::set<std::size_t> promotions = {};

    /// Measured: an epoch with its share of the evaluations, and the rest of a launch.
    double epoch_seconds = 0;
    double start_seconds = 0;
    double seconds = 0;
    /// The search's clock when the trial last stopped.
    double ended_at = 0;
    std::int64_t peak_memory_bytes = 0;
    Translatable error = {};
    /// Its run in the trials' own workspace, or 0 if that has been deleted.
    RunId run = 0;

    /// The rung at which it is judged. One that has not reached the first is judged there too.
    std::size_t last_rung() const { return std::max<std::size_t>(rung_scores.size(), 1) - 1; }
    bool operator==(const SearchTrial&) const = default;
};

/// A trial whose configuration is trained again, with fresh seeds.
struct Finalist {
    struct Repeat {
        /// In the trials' own workspace.
        RunId run = 0;
        std::optional<double> valid = {};

        bool operator==(const Repeat&) const = default;
    };

    std::int64_t trial = 0;
    std::int64_t epochs = 0;
    std::vector<Repeat> repeats = {};
    bool has_failed = false;

    /// Those of the repeats that have finished.
    std::vector<double> scores() const;
    bool operator==(const Finalist&) const = default;
};

/// A piece of training that has been decided on, and whose result has not been taken yet.
struct SearchLaunch {
    std::int64_t trial = 0;
    std::int64_t until_epoch = 0;
    /// From 1 for a finalist's repeat, and 0 for the trial itself.
    std::int64_t repeat = 0;

    /// What is added to the search's seed. If trials shared a seed, the search would fit its luck.
    std::int64_t seed_offset() const {
        constexpr std::int64_t most_repeats = 1000;
        return repeat > 0 || trial == 1 ? repeat : most_repeats + trial;
    }
    bool operator==(const SearchLaunch&) const = default;
};

enum class SearchStage : std::uint8_t { Exploring, Repeating, Ended };

struct SearchRecord {
    RunId run = 0;
    SearchRequest request = {};
    /// The search's clock when it was last given a budget.
    double granted_at = 0;
    SearchStage stage = SearchStage::Exploring;
    std::vector<SearchTrial> trials = {};
    /// Oldest first.
    std::vector<SearchLaunch> launches = {};
    std::vector<Finalist> finalists = {};
    /// The winner stays while a search with more budget looks for a better one. It has no repeats
    /// if there was no time for any.
    std::optional<Finalist> winner = {};
    /// The winner's runs, in the workspace itself.
    std::vector<RunId> winner_runs = {};
    /// The search's clock and the best validation score, each time that this has improved.
    std::vector<std::pair<double, double>> best_scores = {};
    /// Each varied setting's share of the variation in the score.
    std::map<std::string, double> importance = {};

    const SearchTrial& trial(std::int64_t number) const { return trials.at(number - 1); }
    SearchTrial& trial(std::int64_t number) { return trials.at(number - 1); }
    bool operator==(const SearchRecord&) const = default;
};

/// Records a search as a queued run. `config` stands for it until there is a winner.
RunId create_search(const Workspace& workspace, const SearchRequest& request, const Config& config,
                    const std::string& dataset_checksum);
void save_search(const Workspace& workspace, const SearchRecord& search);
/// The run must be a search.
SearchRecord load_search(const Workspace& workspace, RunId run);
/// For each search, a number that changes whenever it is saved.
std::map<RunId, std::int64_t> search_revisions(const Workspace& workspace);

/// The runs of a search's winner that have not been deleted.
std::vector<RunRecord> runs_of_winner(const Workspace& workspace, const SearchRecord& search);
/// The runs, with each search replaced by the runs of its winner. Throws if that leaves none.
std::vector<RunRecord> with_winners_for_searches(const Workspace& workspace,
                                                 std::span<const RunRecord> runs);
/// The run itself or, for a search, the first run of its winner.
RunRecord trained_run(const Workspace& workspace, const RunRecord& run);

/// The words of the `edgewise search` command.
std::vector<std::string> search_command(const SearchRequest& request);

}  // namespace edgewise
