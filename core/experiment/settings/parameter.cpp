#include "core/experiment/settings/parameter.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/model_arguments.h"

#include <algorithm>
#include <cmath>

namespace edgewise {
namespace {

std::string with_replaced(std::string text, char from, char to) {
    std::ranges::replace(text, from, to);
    return text;
}

/// Looks up a key or an alias. Null if there is no such parameter.
const Parameter* parameter_or_null(const std::string& key) {
    if (const auto* argument = argument_parameter(key)) return argument;
    for (const auto& candidate : parameters()) {
        if (candidate.key == key || std::ranges::count(candidate.aliases, key) > 0)
            return &candidate;
    }
    return nullptr;
}

[[noreturn]] void reject_value(const Parameter& parameter, std::string_view text,
                               const std::string& expected) {
    const auto wording = [&](const std::string& name) {
        return tr("%1 must be %2, not '%3'.", name, expected, text);
    };
    SettingError error(parameter.key, wording(parameter.flag()));
    error.wording_in_form = wording(parameter.label);
    throw SettingError(error);
}

/// An upper limit of a billion or more only guards against overflow, so an error mentions it only
/// if the value exceeds it.
bool shows_upper_limit(Parameter::Range range, std::string_view text) {
    return range.highest < 1e9 || parse_real(text) > range.highest;
}

std::optional<std::int64_t> whole_number_in(Parameter::Range range, std::string_view text) {
    const auto number = parse_real(trimmed(text));
    if (!number || *number != std::floor(*number) || *number < range.lowest ||
        *number > range.highest) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*number);
}

void parse_value(const Parameter& parameter, std::string_view text, bool& value) {
    const auto word = lowercase(text);
    value = is_one_of(word, {"true", "yes", "on", "1"});
    if (!value && !is_one_of(word, {"false", "no", "off", "0"})) {
        reject_value(parameter, text, tr("true or false"));
    }
}

void parse_value(const Parameter& parameter, std::string_view text, std::int64_t& value) {
    const bool left_open = parameter.may_be_automatic && lowercase(text) == "auto";
    const auto number = left_open ? automatic : whole_number_in(parameter.range, text);
    if (!number) {
        const auto expected = shows_upper_limit(parameter.range, text)
                                  ? tr("a whole number from %1 to %2", parameter.range.lowest,
                                       parameter.range.highest)
                                  : tr("a whole number from %1 up", parameter.range.lowest);
        reject_value(parameter, text,
                     parameter.may_be_automatic ? tr("auto or %1", expected) : expected);
    }
    value = *number;
}

void parse_value(const Parameter& parameter, std::string_view text, double& value) {
    const auto [lowest, highest] = parameter.range;
    value = parse_real(text).value_or(NAN);
    if (std::isnan(value) || value < lowest || value > highest) {
        reject_value(parameter, text,
                     shows_upper_limit(parameter.range, text)
                         ? tr("a number from %1 to %2", lowest, highest)
                         : tr("a number from %1 up", lowest));
    }
}

void parse_value(const Parameter& parameter, std::string_view text, std::string& value) {
    if (parameter.choices.empty()) {
        const bool has_form = parameter.format_error != nullptr && !text.empty();
        if (const auto form = has_form ? parameter.format_error(text) : std::nullopt)
            reject_value(parameter, text, *form);
        value = text;
        return;
    }
    for (const auto& spelling : {to_text(text), lowercase(text)}) {
        if (parameter.is_further_choice == nullptr || !parameter.is_further_choice(spelling))
            continue;
        value = spelling;
        return;
    }
    const auto choice = std::ranges::find(parameter.choices, plain_spelling(text), plain_spelling);
    if (choice == parameter.choices.end()) {
        reject_value(parameter, text, tr("one of %1", join(parameter.choices)));
    }
    value = *choice;
}

std::vector<std::string_view> list_items(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    return split(text, ',');
}

void parse_value(const Parameter& parameter, std::string_view text,
                 std::vector<std::int64_t>& values) {
    values.clear();
    for (const auto item : list_items(text)) {
        const auto number = whole_number_in(parameter.range, item);
        if (!number) {
            reject_value(
                parameter, text,
                tr("whole numbers from %1 up, separated by commas", parameter.range.lowest));
        }
        values.push_back(*number);
    }
}

void parse_value(const Parameter& parameter, std::string_view text, Settings& arguments) {
    if (text.empty()) reject_value(parameter, text, tr("a value"));
    arguments[parameter.argument] = text;
}

std::string text_of_arguments(const Parameter& parameter, const Settings& arguments) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : arguments) {
        if (name == parameter.argument) return value;
        parts.push_back(join(std::array{name, value}, "="));
    }
    return parameter.argument.empty() ? join(parts, " ") : "";
}

}  // namespace

std::string plain_spelling(std::string_view word) {
    if (word.starts_with(argument_prefix)) return to_text(word);
    return with_replaced(lowercase(word), '-', '_');
}

bool Parameter::matters_in(const Config& config) const {
    return (matters == nullptr || matters(config)) && model_and_task_read(config, key);
}

void Parameter::set(Config& config, std::string_view text) const {
    const auto bare = key == "dataset" ? text : trimmed(text);
    std::visit([&](auto field) { parse_value(*this, bare, config.*field); }, member);
}

std::string Parameter::text(const Config& config) const {
    return std::visit(
        [&]<typename T>(T Config::* field) -> std::string {
            const T& value = config.*field;
            if constexpr (std::is_same_v<T, bool>) {
                return value ? "true" : "false";
            } else if constexpr (std::is_same_v<T, std::int64_t>) {
                return may_be_automatic && value == automatic ? "auto" : to_text(value);
            } else if constexpr (std::is_same_v<T, std::vector<std::int64_t>>) {
                return join(value, ",");
            } else if constexpr (std::is_same_v<T, Settings>) {
                return text_of_arguments(*this, value);
            } else {
                return to_text(value);
            }
        },
        member);
}

const Parameter& parameter(const std::string& key) {
    if (const auto* found = parameter_or_null(key)) return *found;
    throw SettingError(key, tr("There is no setting '%1'.", key),
                       tr("'edgewise train --help' lists them."));
}

const Parameter* find_parameter(std::string_view key) {
    const auto spelling = plain_spelling(key);
    return parameter_or_null(spelling == fan_out_key ? "neighbors" : spelling);
}

void add_setting(Settings& settings, std::string_view key, std::string_view text) {
    const auto spelling = plain_spelling(key);
    if (spelling == arguments_key) {
        for (const auto& [own_key, value] : arguments_in(text))
            add_setting(settings, own_key, value);
        return;
    }
    const bool reversed = spelling == fan_out_key;
    auto chosen = parameter(reversed ? "neighbors" : spelling);
    const auto own_key = chosen.key;
    if (reversed) chosen.key = fan_out_key;  // so that an error names the flag that was typed

    Config scratch;
    chosen.set(scratch, text);
    if (reversed) std::ranges::reverse(scratch.neighbors);
    const auto [entry, added] = settings.try_emplace(own_key, chosen.text(scratch));
    if (!added && entry->second != chosen.text(scratch)) {
        throw SettingError(own_key,
                           tr("%1 is set twice: to %2 and to %3.", parameter(own_key).flag(),
                              entry->second, chosen.text(scratch)));
    }
}

std::vector<std::string> train_command(const Settings& settings, const std::string& verb) {
    std::vector<std::string> words{"edgewise", verb};
    for (const auto* entry : parameters_in(settings)) {
        const auto& value = settings.at(entry->key);
        if (value.empty()) continue;
        if (!entry->argument.empty()) {
            words.insert(words.end(), {"--arg", entry->argument + "=" + value});
        } else if (entry->is_switch()) {
            words.push_back(value == "true" ? entry->flag() : "--no-" + entry->flag().substr(2));
        } else if (value.starts_with('-')) {
            words.push_back(entry->flag() + "=" + value);
        } else {
            words.insert(words.end(), {entry->flag(), value});
        }
    }
    return words;
}

}  // namespace edgewise
