#include "core/runs/search/search_planner.h"

#include <algorithm>
#include <numeric>

#include "core/runs/search/halving.h"
#include "core/runs/search/search_request.h"

namespace edgewise {
namespace {

constexpr std::int64_t usual_repeats = 3;

std::optional<std::int64_t> repeats_asked_for(const SearchRequest& request) {
    const auto seeds = request.settings.find("seeds");
    return seeds == request.settings.end() ? std::nullopt : parse_integer(seeds->second.front());
}

/// The numbers of finalists and repeats that are worth having, from the most wanted to the least.
std::vector<std::pair<std::int64_t, std::int64_t>> shapes_of_final(const SearchRecord& search) {
    constexpr std::size_t many_trials = 30;
    const auto most_finalists =
        std::clamp<std::int64_t>(std::int64_t(std::sqrt(search.trials.size())), 2, 20);
    const auto asked = repeats_asked_for(search.request);
    const auto repeats = asked.value_or(usual_repeats);
    std::vector<std::pair<std::int64_t, std::int64_t>> shapes;
    if (!asked && search.trials.size() >= many_trials) shapes.emplace_back(most_finalists, 5);
    for (auto finalists = most_finalists; finalists >= 2; --finalists)
        shapes.emplace_back(finalists, repeats);
    if (!asked) shapes.emplace_back(2, 2);
    for (auto fewer = asked.value_or(2); fewer >= 1; fewer /= 2) shapes.emplace_back(1, fewer);
    return shapes;
}

}  // namespace

SearchPlanner::SearchPlanner(const ModelSpace& space, const SearchRecord& search,
                             std::int64_t lanes, double cores)
    : space_(space),
      search_(search),
      lanes_(lanes),
      costs_(space, cores),
      proposer_(space, search) {}

const Candidate& SearchPlanner::candidate_of(std::int64_t trial) {
    if (!candidates_.contains(trial))
        candidates_[trial] = space_.candidate_at(search_.trial(trial).choice);
    return candidates_.at(trial);
}

TrainingCost SearchPlanner::cost_of(std::int64_t trial, Times times) {
    const auto& own = search_.trial(trial);
    const bool may_measure = times == Times::Measured || !search_.request.is_repeatable();
    return may_measure && own.epoch_seconds > 0 ? TrainingCost{own.start_seconds, own.epoch_seconds}
                                                : costs_.of(candidate_of(trial));
}

double SearchPlanner::allowance_for_finalists() const {
    const double budget = search_.request.budget_seconds.value_or(INFINITY);
    return std::min(0.4 * budget, 0.6 * (budget - search_.granted_at));
}

/// A trial may take as long as lets two finalists be repeated. If the default recipe needs more,
/// there are fewer repeats instead.
double SearchPlanner::longest_trial_seconds() {
    constexpr std::int64_t fewest_useful_epochs = 8;
    const auto& usual = space_.starts().front();
    const auto useful_epochs =
        std::min(std::max(space_.epochs_at_rung(usual.config, 1), fewest_useful_epochs),
                 usual.config.epochs);
    const double useful = costs_.of(usual).seconds_for(useful_epochs);
    const auto shared_by = [&](std::int64_t runs) {
        constexpr double margin = 0.9;
        return margin * allowance_for_finalists() / std::ceil(double(runs) / double(lanes_));
    };
    const auto repeats = repeats_asked_for(search_.request).value_or(usual_repeats);
    return std::max(shared_by(2 * repeats), std::min(useful, shared_by(2)));
}

std::int64_t SearchPlanner::next_stop(const Config& config, const TrainingCost& cost,
                                      std::int64_t epochs_done) {
    const auto last = std::min(config.epochs, cost.epochs_within(longest_trial_seconds(), config));
    if (search_.request.is_random) return last;
    std::int64_t rung = 0;
    while (space_.epochs_at_rung(config, rung) <= epochs_done) ++rung;
    // A pause costs a new start, so a rung that is quickly passed is not worth one.
    const auto is_near = [&](std::int64_t epochs) {
        return double(epochs - epochs_done) * cost.epoch_seconds <= 3 * cost.start_seconds;
    };
    while (space_.epochs_at_rung(config, rung) < last &&
           is_near(std::min(space_.epochs_at_rung(config, rung + 1), last)))
        ++rung;
    return std::min(space_.epochs_at_rung(config, rung), last);
}

std::optional<SearchPlanner::Step> SearchPlanner::promotion() {
    constexpr double least_growth = 1.25;
    for (const auto& paused : paused_trials(search_.trials, space_.metric())) {
        if (!paused.may_go_on) continue;
        const auto& trial = search_.trial(paused.trial);
        const auto& config = candidate_of(trial.trial).config;
        const auto stop = next_stop(config, cost_of(trial.trial), trial.epochs);
        if (double(stop) >= least_growth * double(trial.epochs) || stop == config.epochs)
            return Step{trial.trial, trial.choice, stop};
    }
    return std::nullopt;
}

/// Whether it could reach the second rung, before which few models have shown what they can do.
bool SearchPlanner::is_affordable(const Candidate& candidate) {
    const auto epochs =
        std::min(space_.epochs_at_rung(candidate.config, 1), candidate.config.epochs);
    constexpr double tolerance = 1.2;
    return costs_.of(candidate).seconds_for(epochs) <= tolerance * longest_trial_seconds();
}

std::optional<Candidate> SearchPlanner::unused_start(const std::set<Settings>& tried) {
    const auto next = search_.trials.size();
    const auto cap = std::size_t(search_.request.trials);
    if (search_.request.is_random || next >= space_.starts().size() || (cap > 0 && 2 * next >= cap))
        return std::nullopt;
    std::optional start = space_.starts()[next];
    while (next > 0 && start && !is_affordable(*start)) start = space_.narrowed(*start);
    return start && !tried.contains(start->choice) ? start : std::nullopt;
}

Proposer::Price SearchPlanner::price_of(const Candidate& candidate) {
    // Costs that are this small a part of the whole search hardly matter.
    const double negligible_seconds =
        search_.request.budget_seconds.value_or(usual_budget_seconds) * double(lanes_) / 400;
    return {negligible_seconds +
                costs_.of(candidate).seconds_for(space_.epochs_at_rung(candidate.config, 0)),
            is_affordable(candidate)};
}

std::optional<SearchPlanner::Step> SearchPlanner::next_step() {
    if (auto step = search_.request.is_random ? std::nullopt : promotion()) return step;
    const auto cap = search_.request.trials > 0 ? search_.request.trials : most_search_trials;
    if (std::ssize(search_.trials) >= cap) return std::nullopt;
    constexpr std::size_t trials_per_stale_cost = 25;
    if (!search_.request.is_repeatable() &&
        search_.trials.size() % (1 + search_.trials.size() / trials_per_stale_cost) == 0)
        costs_.learn_from(search_.trials);
    std::set<Settings> tried;
    for (const auto& trial : search_.trials) tried.insert(trial.choice);
    auto candidate = unused_start(tried);
    if (!candidate)
        candidate = proposer_.propose(tried, [&](const Candidate& one) { return price_of(one); });
    if (!candidate) return std::nullopt;
    return Step{std::ssize(search_.trials) + 1, candidate->choice,
                next_stop(candidate->config, costs_.of(*candidate), 0)};
}

SearchTrial& begin_step(const SearchPlanner::Step& step, SearchRecord& search) {
    if (step.trial > std::ssize(search.trials))
        return search.trials.emplace_back(SearchTrial{.trial = step.trial, .choice = step.choice});
    auto& trial = search.trial(step.trial);
    trial.state = TrialState::Running;
    trial.promotions.insert(trial.last_rung());
    return trial;
}

/// A repeat trains for as long as the trial did, with room for a seed that stops improving later.
std::int64_t SearchPlanner::epochs_of_repeat(const SearchTrial& trial) {
    const auto& config = candidate_of(trial.trial).config;
    if (space_.is_named("epochs")) return config.epochs;
    if (trial.state == TrialState::Finished) {
        const auto affordable = cost_of(trial.trial).epochs_within(longest_trial_seconds(), config);
        return std::min(std::clamp(affordable, trial.epochs, 2 * trial.epochs), config.epochs);
    }
    const auto launch = std::ranges::find(search_.launches, trial.trial, &SearchLaunch::trial);
    return launch != search_.launches.end() ? launch->until_epoch : trial.epochs;
}

/// Each seed is repeated for all finalists before the next, on whichever lane is free first.
double SearchPlanner::seconds_for(std::span<const Finalist> finalists, Times times) {
    constexpr double usual_excess = 1.1;
    std::vector<double> busy_until(lanes_);
    for (std::size_t seed = 0; !finalists.empty() && seed < finalists[0].repeats.size(); ++seed) {
        for (const auto& finalist : finalists) {
            const auto& trial = search_.trial(finalist.trial);
            const auto epochs =
                trial.state == TrialState::Finished
                    ? std::min(finalist.epochs, std::int64_t(usual_excess * double(trial.epochs)))
                    : finalist.epochs;
            *std::ranges::min_element(busy_until) +=
                cost_of(trial.trial, times).seconds_for(epochs);
        }
    }
    return std::ranges::max(busy_until);
}

std::vector<Finalist> SearchPlanner::finalists_within(double seconds) {
    auto best = best_trials(search_.trials, space_.metric());
    // The earlier winner has been repeated already, unless it has trained further since.
    std::erase_if(best, [&](std::int64_t trial) {
        const auto& winner = search_.winner;
        return winner && winner->trial == trial && winner->repeats.size() > 1 &&
               search_.trial(trial).epochs <= winner->epochs;
    });
    const auto finalist_of = [&](std::int64_t trial, std::int64_t repeats) {
        return Finalist{trial, epochs_of_repeat(search_.trial(trial)),
                        std::vector<Finalist::Repeat>(repeats)};
    };
    for (const auto& [count, repeats] : shapes_of_final(search_)) {
        std::vector<Finalist> finalists;
        for (const auto trial : std::span(best).first(std::min(count, std::ssize(best)))) {
            finalists.push_back(finalist_of(trial, repeats));
        }
        // On noisy scores, the best trials may only be the luckiest, and no better than the
        // default.
        const bool defends_default = finalists.size() > 2 && !search_.request.is_random &&
                                     !search_.winner && search_.trial(1).valid;
        if (defends_default && std::ranges::count(finalists, 1, &Finalist::trial) == 0)
            finalists.back() = finalist_of(1, repeats);
        if (seconds_for(finalists, Times::ForDecisions) <= allowance_for_finalists() &&
            seconds_for(finalists, Times::Measured) <= seconds)
            return finalists;
    }
    return {};
}

double SearchPlanner::seconds_for_finalists() {
    return seconds_for(finalists_within(INFINITY), Times::Measured);
}

}  // namespace edgewise
