#pragma once

#include <functional>

#include "core/runs/analysis/importance.h"
#include "core/runs/search/model_space.h"

namespace edgewise {

/// Chooses a search's next configuration by Bayesian optimisation, or at random for a baseline.
class Proposer {
public:
    /// `space` and `search` must outlive this.
    Proposer(const ModelSpace& space, const SearchRecord& search)
        : space_(space), search_(search) {}

    struct Price {
        double seconds = 0;
        bool is_affordable = true;
    };
    /// The untried candidate with the highest expected improvement for its price or, if none is
    /// affordable, the cheapest. Empty if none is left.
    std::optional<Candidate> propose(const std::set<Settings>& tried,
                                     const std::function<Price(const Candidate&)>& price_of);

private:
    struct Fit {
        ScoreModel scores;
        /// The best predicted score of any trial.
        double incumbent = 0;
        /// How many trials had a result when it was fitted.
        std::size_t results = 0;
    };

    std::string model_to_explore(RandomStream& random) const;
    const Fit* fit_for(const std::string& model);
    Settings draw(const Fit* fit, RandomStream& random) const;

    const ModelSpace& space_;
    const SearchRecord& search_;
    /// For the trials of each model, and for all trials under an empty name.
    std::map<std::string, Fit> fits_;
};

}  // namespace edgewise
