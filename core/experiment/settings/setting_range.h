#pragma once

#include <optional>
#include <span>

#include "core/experiment/settings/grid.h"

namespace edgewise {

/// The values that one setting may take: a list, or an interval of numbers. Each value has a
/// position from 0 to 1.
class SettingRange {
public:
    /// `texts` are values, or one interval such as "1e-4..1e-1:log". Throws SettingError.
    SettingRange(std::string key, std::vector<std::string> texts);

    const std::string& key() const { return key_; }
    /// Empty for an interval. Numbers are in ascending order.
    const std::vector<std::string>& values() const { return values_; }
    /// Whether neighbouring positions have similar values.
    bool is_ordered() const { return is_ordered_; }

    /// A value from an interval of real numbers is rounded to a few digits.
    std::string value_at(double position) const;
    /// The position of the nearest value. A word that is not in the list counts as the first.
    double position_of(const std::string& value) const;
    /// The value itself, if it is in the range.
    std::string nearest_to(const std::string& value) const;
    /// As `--vary` takes it, without the key.
    std::string text() const;

private:
    void read_interval(std::string_view text);
    double scaled(double number) const;

    std::string key_;
    std::vector<std::string> values_;
    bool is_ordered_ = true;
    double low_ = 0;
    double high_ = 0;
    bool is_logarithmic_ = false;
    bool is_whole_ = false;
};

/// Whether the text is meant as an interval of this setting's values. It may be an invalid one.
bool is_interval(std::string_view key, std::string_view text);
/// Whether the grid's entry has several values, or an interval.
bool is_range(const Grid::value_type& entry);

/// Like `add_values`, but it also takes an interval.
void add_range(Grid& grid, std::string_view key, std::string_view text);
/// Reads "lr=1e-4..1e-1:log" or "hidden=64,128". Blanks may separate several of these. A name
/// that is not a setting's is taken for a keyword of a user's model.
void add_ranges(Grid& grid, std::string_view text);

/// Numbers from 0 to 1 that describe the settings to a regression model. A setting that is absent,
/// since it has no effect, lies equally far from all of its values.
std::vector<double> features_of(const Settings& settings, std::span<const SettingRange> ranges);

}  // namespace edgewise
