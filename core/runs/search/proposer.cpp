#include "core/runs/search/proposer.h"

#include <algorithm>

#include "core/runs/search/halving.h"

namespace edgewise {

/// A long search would spend all its trials on the model that happened to lead early. So every
/// second proposal tunes another one, and the better that one has done, the more often.
std::string Proposer::model_to_explore(RandomStream& random) const {
    constexpr std::size_t trials_before_exploring = 64;
    if (search_.trials.size() < trials_before_exploring || search_.trials.size() % 2 == 0)
        return {};
    std::vector<std::string> models;
    for (const auto number : best_trials(search_.trials, space_.metric())) {
        const auto& choice = search_.trial(number).choice;
        if (choice.contains("model") && std::ranges::count(models, choice.at("model")) == 0)
            models.push_back(choice.at("model"));
    }
    if (models.size() < 2) return {};
    return models[1 + std::size_t(double(models.size() - 1) * random.uniform() * random.uniform())];
}

/// Fitting takes up to a tenth of a second, and one more trial among many changes little.
const Proposer::Fit* Proposer::fit_for(const std::string& model) {
    constexpr std::size_t results_per_stale_one = 25;
    std::vector<SearchTrial> own;
    std::ranges::copy_if(search_.trials, std::back_inserter(own), [&](const SearchTrial& trial) {
        return model.empty() || trial.choice.at("model") == model;
    });
    auto rows = ranked_trials(own, space_.metric());
    const auto results = rows.size();
    if (results == 0) return nullptr;
    if (const auto known = fits_.find(model);
        known != fits_.end() && !search_.request.is_repeatable() &&
        results < known->second.results + results / results_per_stale_one)
        return &known->second;
    Fit fit{{std::move(rows), space_.ranges()}, -std::numeric_limits<double>::infinity(), results};
    for (const auto& row : fit.scores.rows())
        fit.incumbent = std::max(fit.incumbent, fit.scores.mean_at(row.settings));
    return &fits_.insert_or_assign(model, std::move(fit)).first->second;
}

/// Most points lie near one of the best trials, since a random point in so many dimensions is
/// rarely good.
Settings Proposer::draw(const Fit* fit, RandomStream& random) const {
    constexpr double share_near_best = 0.8;
    if (search_.request.is_random || random.uniform() >= share_near_best)
        return space_.random_point(random);
    if (fit == nullptr) return space_.point_near(space_.starts().front().choice, random);
    const auto& rows = fit->scores.rows();
    const double parents = std::min(std::sqrt(double(rows.size())) + 1, double(rows.size()));
    return space_.point_near(
        rows[std::size_t(parents * random.uniform() * random.uniform())].settings, random);
}

std::optional<Candidate> Proposer::propose(const std::set<Settings>& tried,
                                           const std::function<Price(const Candidate&)>& price_of) {
    constexpr int wanted_candidates = 160;
    constexpr int most_draws = 1000;
    constexpr double weight_of_price = 0.3;
    RandomStream random(RandomKey(space_.starts().front().config.seed, Purpose::Search)
                            .with(std::ssize(search_.trials)));
    const auto model = search_.request.is_random ? "" : model_to_explore(random);
    const auto* fit = search_.request.is_random ? nullptr : fit_for(model);
    const auto worth_of = [&](const Candidate& candidate, const Price& price) {
        if (!price.is_affordable) return -price.seconds;
        if (fit == nullptr) return 0.0;
        const auto [mean, deviation] = fit->scores.at(candidate.choice);
        return expected_improvement({-mean, deviation}, -fit->incumbent) /
               std::pow(price.seconds, weight_of_price);
    };
    std::optional<Candidate> best;
    double best_worth = -std::numeric_limits<double>::infinity();
    int wanted = fit != nullptr ? wanted_candidates : 1;
    for (int draws = 0; draws < most_draws && wanted > 0; ++draws) {
        auto point = draw(fit, random);
        // If that model has no untried point left, any other will do.
        if (!model.empty() && (best || draws < most_draws / 2)) point["model"] = model;
        auto candidate = space_.valid_candidate_at(point);
        if (!candidate || tried.contains(candidate->choice)) continue;
        const auto price = price_of(*candidate);
        wanted -= price.is_affordable ? 1 : 0;
        if (const double worth = worth_of(*candidate, price); worth > best_worth) {
            best_worth = worth;
            best = std::move(candidate);
        }
    }
    return best;
}

}  // namespace edgewise
