#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/base/error.h"
#include "core/experiment/catalogue/config.h"
#include "core/experiment/catalogue/setting_error.h"

namespace edgewise {

/// "batch_size" for "Batch-Size".
std::string plain_spelling(std::string_view word);

/// The one description of a member of Config. The flag, the TOML key, the form field, validation
/// and the stored configuration all derive from it.
struct Parameter {
    using Member = std::variant<bool Config::*, std::int64_t Config::*, double Config::*,
                                std::string Config::*, std::vector<std::int64_t> Config::*,
                                Settings Config::*>;
    struct Range {
        double lowest = 0;
        double highest = 1e9;
    };

    std::string key;
    Member member;
    std::string label;
    std::string help;
    /// Inclusive, for a number or for each number of a list.
    Range range = {};
    /// For text: the allowed values, or none if any will do.
    std::vector<std::string> choices = {};
    /// Accepts a value that is not among `choices`, as it was typed or else in lower case.
    bool (*is_further_choice)(std::string_view) = nullptr;
    bool may_be_automatic = false;
    bool may_change_on_resume = false;
    /// Whether presets set this parameter. Choosing its value turns off the recipe race.
    bool is_in_recipe = false;
    /// Other spellings of the key.
    std::vector<std::string> aliases = {};
    std::string group = {};
    /// Whether the parameter has any effect in this configuration. Null means always.
    bool (*matters)(const Config&) = nullptr;
    /// Validates free text: returns a description of the expected form, or nothing if the text is
    /// valid.
    std::optional<std::string> (*format_error)(std::string_view) = nullptr;
    /// For one keyword of a user's model, its name: see model_arguments.h.
    std::string argument = {};

    /// Combines `matters` with the lists of settings in the model's and the task's entries.
    bool matters_in(const Config& config) const;
    bool is_switch() const { return std::holds_alternative<bool Config::*>(member); }
    /// Whether it is a number or a list of numbers, and so has a range.
    bool is_numeric() const {
        return !is_switch() && !std::holds_alternative<std::string Config::*>(member) &&
               !std::holds_alternative<Settings Config::*>(member);
    }
    std::string flag() const { return argument.empty() ? flag_for_key(key) : "--arg " + argument; }

    /// Throws SettingError unless the text is an allowed value.
    void set(Config& config, std::string_view text) const;
    std::string text(const Config& config) const;
};

/// All parameters, by group and in display order.
std::span<const Parameter> parameters();

/// Throws SettingError for an unknown key.
const Parameter& parameter(const std::string& key);

/// DGL's and ARGO's name for `neighbors`. It lists the hops in reverse order.
inline constexpr const char* fan_out_key = "fan_out";

/// Accepts any spelling that `add_setting` does. Null for an unknown key.
const Parameter* find_parameter(std::string_view key);

/// Checks a choice and records it under the parameter's canonical key, whichever spelling was used.
/// Two different values for one parameter are an error.
void add_setting(Settings& settings, std::string_view key, std::string_view text);

/// The words of an `edgewise train` or `tune` command with these settings.
std::vector<std::string> train_command(const Settings& settings, const std::string& verb = "train");

}  // namespace edgewise
