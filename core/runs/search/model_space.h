#pragma once

#include <set>

#include "core/base/random.h"
#include "core/experiment/settings/setting_range.h"
#include "core/runs/workspace/searches.h"

namespace edgewise {

struct Candidate {
    /// The values of the varied settings that have an effect in `config`.
    Settings choice;
    Config config;
};

/// The configurations among which a search chooses. A point gives a value to varied settings.
class ModelSpace {
public:
    /// Throws InputError if the request does not suit the dataset.
    ModelSpace(const SearchRequest& request, DatasetInfo stored);

    const std::vector<SettingRange>& ranges() const { return ranges_; }
    /// The ranges as `--vary` takes them.
    std::string text(std::string_view separator) const;
    /// The default recipe and then other proven ones, each moved to the nearest point of the space.
    const std::vector<Candidate>& starts() const { return starts_; }
    /// As the task sees it.
    const DatasetInfo& dataset() const { return dataset_; }
    const MetricEntry& metric() const { return metric_entry(usual_.metric); }
    /// Whether the user has fixed or varied the setting.
    bool is_named(const std::string& key) const { return named_.contains(key); }

    /// Throws InputError if the point's values do not go together.
    Candidate candidate_at(Settings point) const;
    std::optional<Candidate> valid_candidate_at(const Settings& point) const;
    Settings random_point(RandomStream& random) const;
    /// Changes a few of the settings a little.
    Settings point_near(Settings point, RandomStream& random) const;
    /// The candidate at the next smaller width, if the width is varied and there is one.
    std::optional<Candidate> narrowed(const Candidate& candidate) const;

    /// The epochs after which trials are compared: about 100 steps, and then three times as many
    /// for each further rung. It may exceed the configuration's epochs.
    std::int64_t epochs_at_rung(const Config& config, std::int64_t rung) const;

private:
    std::vector<Config> resolve_recipes(const Settings& chosen);
    Grid default_ranges(std::span<const Config> recipes, const Grid& varied) const;
    void add_starts(std::span<const Config> recipes);
    void tidy(Settings& point) const;

    DatasetInfo stored_;
    DatasetInfo dataset_;
    std::set<std::string> named_;
    /// What all points have in common: the fixed settings, and the default recipe's.
    Settings shared_;
    Config usual_;
    std::vector<SettingRange> ranges_;
    std::vector<Candidate> starts_;
};

}  // namespace edgewise
