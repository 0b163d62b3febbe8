#include "core/experiment/settings/setting_range.h"

#include <algorithm>
#include <cmath>

#include "core/experiment/settings/model_arguments.h"

namespace edgewise {
namespace {

double number_in(std::string_view text) {
    return parse_real(text).value_or(NAN);
}

/// Rounded to a power of ten that is at most `step`.
std::string rounded_text(double number, double step) {
    const int decimals = std::clamp(-int(std::floor(std::log10(step))), 0, 40);
    return to_text(number_in(fixed(number, decimals)));
}

/// Lists of hops that agree as far as both go are one value, for different numbers of layers.
bool agree_in_hops(const std::string& one, const std::string& other) {
    const auto ones = split(one, ',');
    const auto others = split(other, ',');
    const auto [at_one, at_other] = std::ranges::mismatch(ones, others);
    return at_one == ones.end() || at_other == others.end();
}

}  // namespace

SettingRange::SettingRange(std::string key, std::vector<std::string> texts) : key_(std::move(key)) {
    const auto is_an_interval = [&](const auto& text) { return is_interval(key_, text); };
    if (std::ranges::any_of(texts, is_an_interval)) {
        if (texts.size() > 1) {
            throw SettingError(
                key_, tr("%1 takes one range or a list of values, but was given: %2.", key_,
                         join(texts)));
        }
        read_interval(texts.front());
        return;
    }
    values_ = std::move(texts);
    is_ordered_ = std::ranges::all_of(
        values_, [](const std::string& value) { return parse_real(value).has_value(); });
    if (is_ordered_) std::ranges::sort(values_, {}, number_in);
}

void SettingRange::read_interval(std::string_view text) {
    const auto& entry = parameter(key_);
    const auto parts = split(text, ':');
    const auto dots = parts.front().find("..");
    const auto scale = lowercase(trimmed(parts.size() > 1 ? parts[1] : "linear"));
    const auto refusal = [&](const Translatable& reason) {
        return SettingError(key_, tr("'%1' is not a range of %2: %3.", text, key_, reason),
                            tr("Write it like 0..0.5 or 1e-4..1e-1:log."));
    };
    if (parts.size() > 2 || dots == std::string_view::npos || !is_one_of(scale, {"log", "linear"}))
        throw refusal(tr("only :log or :linear may follow it"));
    const auto end = [&](std::string_view typed) {
        Config checked;
        entry.set(checked, typed);
        return number_in(entry.text(checked));
    };
    low_ = end(parts.front().substr(0, dots));
    high_ = end(parts.front().substr(dots + 2));
    is_logarithmic_ = scale == "log";
    is_whole_ = std::holds_alternative<std::int64_t Config::*>(entry.member);
    // A keyword has no declared type, so the way in which its ends are written decides.
    if (!entry.argument.empty()) {
        is_whole_ = parse_integer(trimmed(parts.front().substr(0, dots))) &&
                    parse_integer(trimmed(parts.front().substr(dots + 2))) && high_ - low_ > 1;
    }
    if (!std::isless(low_, high_)) throw refusal(tr("the first number must be the smaller one"));
    if (is_logarithmic_ && low_ <= 0) throw refusal(tr("a logarithmic range must start above 0"));
}

double SettingRange::scaled(double number) const {
    return is_logarithmic_ ? std::log(number) : number;
}

std::string SettingRange::value_at(double position) const {
    position = std::clamp(position, 0.0, 1.0);
    if (!values_.empty())
        return values_[std::min(std::size_t(position * double(values_.size())),
                                values_.size() - 1)];
    // The two ends of a range of whole numbers get a whole share each.
    const double margin = is_whole_ ? 0.5 : 0;
    const double along = std::lerp(scaled(low_ - margin), scaled(high_ + margin), position);
    const double number = is_logarithmic_ ? std::exp(along) : along;
    if (is_whole_) return to_text(std::llround(std::clamp(number, low_, high_)));
    const double step =
        (is_logarithmic_ ? number * std::min(std::log(high_ / low_), 4.0) : high_ - low_) / 20;
    return nearest_to(rounded_text(number, step));
}

double SettingRange::position_of(const std::string& value) const {
    const double number = number_in(value);
    if (values_.empty()) {
        const double inside = std::isnan(number) ? low_ : std::clamp(number, low_, high_);
        return (scaled(inside) - scaled(low_)) / (scaled(high_) - scaled(low_));
    }
    const auto distance = [&](const std::string& own) {
        if (own == value) return 0.0;
        if (is_ordered_ && !std::isnan(number)) return std::abs(number_in(own) - number);
        return agree_in_hops(own, value) ? 1.0 : 2.0;
    };
    const auto place = std::ranges::min_element(values_, {}, distance) - values_.begin();
    return (double(place) + 0.5) / double(values_.size());
}

std::string SettingRange::nearest_to(const std::string& value) const {
    if (!values_.empty()) return value_at(position_of(value));
    const double number = std::clamp(parse_real(value).value_or(low_), low_, high_);
    return is_whole_ ? to_text(std::llround(number)) : to_text(number);
}

std::string SettingRange::text() const {
    if (!values_.empty()) return join(values_, has_commas_in_values(parameter(key_)) ? "|" : ",");
    auto high = nearest_to(to_text(high_));
    if (!is_whole_ && !parameter(key_).argument.empty() && parse_integer(high)) high += ".0";
    return nearest_to(to_text(low_)) + ".." + high + (is_logarithmic_ ? ":log" : "");
}

bool is_interval(std::string_view key, std::string_view text) {
    const auto* entry = find_parameter(key);
    const auto dots = text.find("..");
    if (entry == nullptr || dots == std::string_view::npos) return false;
    if (!entry->argument.empty()) return parse_real(trimmed(text.substr(0, dots))).has_value();
    return (std::holds_alternative<double Config::*>(entry->member) ||
            std::holds_alternative<std::int64_t Config::*>(entry->member));
}

bool is_range(const Grid::value_type& entry) {
    return entry.second.size() > 1 || is_interval(entry.first, entry.second.front());
}

void add_range(Grid& grid, std::string_view key, std::string_view text) {
    const auto* entry = find_parameter(key);
    if (entry == &parameter(arguments_key)) {
        for (const auto& [own_key, values] : arguments_in(text)) add_range(grid, own_key, values);
        return;
    }
    if (!is_interval(key, text)) {
        const bool has_bars = entry != nullptr && entry->key == "neighbors";
        for (const auto part : has_bars ? split(text, '|') : std::vector{text})
            add_values(grid, key, part);
        return;
    }
    const auto& own_key = entry->key;
    grid[own_key].push_back(SettingRange(own_key, {to_text(text)}).text());
}

void add_ranges(Grid& grid, std::string_view text) {
    const auto assignments = assignments_in(text);
    if (assignments.empty() && !trimmed(text).empty()) {
        throw InputError(tr("'%1' does not name a setting and its values.", text),
                         tr("Write it like lr=1e-4..1e-1:log or hidden=64,128."));
    }
    for (auto [key, values] : assignments) {
        if (key.starts_with("--")) key.erase(0, 2);
        const auto as_argument = to_text(argument_prefix) + key;
        const bool is_keyword =
            find_parameter(key) == nullptr && find_parameter(as_argument) != nullptr;
        add_range(grid, is_keyword ? as_argument : key, values);
    }
}

std::vector<double> features_of(const Settings& settings, std::span<const SettingRange> ranges) {
    // Two different words are then as far apart as the two ends of an interval.
    constexpr double mark = 0.7;
    std::vector<double> features;
    for (const auto& range : ranges) {
        const auto found = settings.find(range.key());
        const bool is_absent = found == settings.end();
        const double position = is_absent ? 0.5 : range.position_of(found->second);
        const auto count = double(range.values().size());
        if (count == 0) {
            features.push_back(position);
        } else if (range.is_ordered() || count <= 2) {
            features.push_back((position * count - 0.5) / std::max(count - 1, 1.0));
        } else {
            const auto first = features.size();
            features.resize(first + range.values().size(), is_absent ? mark / count : 0);
            if (!is_absent) features[first + std::size_t(position * count)] = mark;
        }
    }
    return features;
}

}  // namespace edgewise
