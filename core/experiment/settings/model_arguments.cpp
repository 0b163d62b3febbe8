#include "core/experiment/settings/model_arguments.h"

#include <algorithm>
#include <mutex>

namespace edgewise {
namespace {

bool is_python_name(std::string_view name) {
    const auto is_allowed = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
    };
    return !name.empty() && (name[0] < '0' || name[0] > '9') &&
           std::ranges::all_of(name, is_allowed);
}

}  // namespace

const Parameter* argument_parameter(std::string_view key) {
    if (!key.starts_with(argument_prefix)) return nullptr;
    const auto name = key.substr(argument_prefix.size());
    if (!is_python_name(name)) return nullptr;
    const auto& all = parameter(arguments_key);
    static std::mutex mutex;
    static std::map<std::string, Parameter> known;
    const std::scoped_lock lock(mutex);
    const auto [place, is_new] = known.try_emplace(to_text(key), all);
    auto& entry = place->second;
    if (is_new) {
        entry.key = key;
        entry.label = entry.argument = name;
    }
    return &entry;
}

std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    std::size_t begin = 0;
    std::int64_t depth = 0;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (quote != 0) {
            if (letter == '\\') ++at;
            if (letter == quote) quote = 0;
        } else if (letter == '"' || letter == '\'') {
            quote = letter;
        } else if (letter == separator && depth == 0) {
            pieces.push_back(text.substr(begin, at - begin));
            begin = at + 1;
        } else {
            depth += std::ranges::count(std::string_view("([{"), letter) -
                     std::ranges::count(std::string_view(")]}"), letter);
        }
    }
    pieces.push_back(text.substr(begin));
    return pieces;
}

std::vector<std::pair<std::string, std::string>> assignments_in(std::string_view text) {
    // A name is the last word before an equals sign, so blanks may stand anywhere else.
    const auto pieces = split_outside_brackets(text, '=');
    std::vector<std::pair<std::string, std::string>> assignments;
    auto name = trimmed(pieces.front());
    for (std::size_t at = 1; at < pieces.size(); ++at) {
        const auto piece = trimmed(pieces[at]);
        const bool is_last = at + 1 == pieces.size();
        const auto end = is_last ? piece.size() : piece.find_last_of(" \t,");
        if (name.empty() || end == std::string_view::npos) return {};
        auto value = trimmed(piece.substr(0, end));
        if (!is_last && value.ends_with(',')) value.remove_suffix(1);
        assignments.emplace_back(name, value);
        name = piece.substr(std::min(end + 1, piece.size()));
    }
    return assignments;
}

std::vector<std::pair<std::string, std::string>> arguments_in(std::string_view text) {
    auto arguments = assignments_in(text);
    const auto is_whole = [](const auto& argument) {
        return is_python_name(argument.first) && !argument.second.empty();
    };
    if (arguments.empty() || !std::ranges::all_of(arguments, is_whole)) {
        throw SettingError(arguments_key,
                           tr("'%1' does not name a keyword of the model and its value.", text),
                           tr("Write it like alpha=0.1."));
    }
    for (auto& [name, value] : arguments) name.insert(0, argument_prefix);
    return arguments;
}

std::string arguments_text(const Grid& grid) {
    std::vector<std::string> parts;
    for (const auto& [key, values] : grid) {
        if (const auto* entry = argument_parameter(key))
            parts.push_back(entry->argument + "=" + join(values, ","));
    }
    return join(parts, " ");
}

}  // namespace edgewise
