#pragma once

#include "core/base/progress.h"
#include "core/runs/search/model_space.h"

// From what a user asks for to a queued search.
namespace edgewise {

inline constexpr double usual_budget_seconds = 600;

/// Reads a time such as "90s", "10m" or "1h30m". A bare number is seconds. Throws SettingError.
double parse_budget(std::string_view text);

/// Takes any number of trials from the settings, and sets the usual budget if there is no limit.
/// Throws SettingError for settings that a search cannot have or vary.
SearchRequest checked_request(SearchRequest request);

/// Imports the dataset if need be, checks what can be checked, and records the search as a queued
/// run. `seconds_spent` on its preparation count towards the budget, up to half of it.
RunId submit_search(const Workspace& workspace, const SearchRequest& request,
                    const Progress& progress = {}, double seconds_spent = 0);

/// What may change when a search goes on.
struct SearchChanges {
    /// The time to search from now on.
    std::optional<double> seconds = {};
    /// The number of trials in all.
    std::optional<std::int64_t> trials = {};
    std::optional<std::int64_t> jobs = {};
    /// Only those that do not change what is learnt.
    Settings settings = {};
};

/// Queues a search that has stopped or finished. A new limit lifts the other one, if that was
/// reached.
void submit_resumed_search(const Workspace& workspace, RunRecord run, const SearchChanges& changes);

std::vector<Translatable> describe_search(const SearchRequest& request, const ModelSpace& space,
                                          std::int64_t lanes);

}  // namespace edgewise
