#include "core/experiment/settings/grid_toml.h"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "core/base/mapped_file.h"
#include "core/data/formats/text_encoding.h"
#include "core/experiment/catalogue/own_model.h"
#include "core/experiment/settings/model_arguments.h"
#include "core/experiment/settings/presets.h"
#include "core/experiment/settings/setting_range.h"
#include "core/experiment/settings/toml_limits.h"

namespace edgewise {
namespace {

/// A search's file may also hold intervals and a budget.
enum class TomlUse : std::uint8_t { Experiment, Search };

/// A key and its values, and where they stand in the text.
struct TomlEntry {
    std::string key;
    std::vector<std::string> values;
    toml::source_position begin;
    toml::source_position end;
};

std::string toml_value_text(const toml::node& value) {
    if (const auto* text = value.as_string()) return text->get();
    if (const auto* whole = value.as_integer()) return to_text(whole->get());
    if (const auto* real = value.as_floating_point()) return to_text(real->get());
    if (const auto* flag = value.as_boolean()) return flag->get() ? "true" : "false";
    const auto* list = value.as_array();
    if (list == nullptr)
        throw InputError(tr("A setting is a number, text, true, false or a list."));
    std::vector<std::string> items;
    for (const auto& item : *list) items.push_back(toml_value_text(item));
    return join(items, ",");
}

/// For a user's model, a list within a list of alternatives is a Python list.
std::string alternative_text(std::string_view key, const toml::node& item) {
    const auto text = toml_value_text(item);
    return item.is_array() && argument_parameter(key) != nullptr ? "[" + text + "]" : text;
}

bool is_list_valued(const Parameter& entry) {
    return entry.key != "dataset" && has_commas_in_values(entry);
}

/// [5, 10] is one value of the neighbours, and [[5, 10], [10, 10]] is two.
bool lists_alternatives(std::string_view key, const toml::array& list) {
    const auto* entry = find_parameter(key);
    if (entry == nullptr || list.empty()) return false;
    return !is_list_valued(*entry) || std::ranges::any_of(list, [&](const toml::node& item) {
        return item.is_array() ||
               (entry->key == "neighbors" && toml_value_text(item).find(',') != std::string::npos);
    });
}

TomlEntry read_entry(const std::string& prefix, const toml::key& name, const toml::node& value,
                     TomlUse use) {
    const auto key = prefix + to_text(name.str());
    if (find_parameter(key) == &parameter(arguments_key))
        throw InputError(tr("Write each keyword of the model like arg.alpha = 0.1."));
    Grid read;
    if (const auto* list = value.as_array(); list != nullptr && lists_alternatives(key, *list)) {
        for (const auto& item : *list) add_value(read, key, alternative_text(key, item));
    } else if (use == TomlUse::Search && value.is_string()) {
        add_range(read, key, toml_value_text(value));
    } else {
        add_value(read, key, toml_value_text(value));
    }
    return {read.begin()->first, read.begin()->second, name.source().begin, value.source().end};
}

void collect_entries(const toml::table& table, const std::string& source, TomlUse use,
                     std::vector<TomlEntry>& entries, const std::string& prefix = {}) {
    for (const auto& [key, value] : table) {
        if (const auto* group = value.as_table()) {
            collect_entries(*group, source, use, entries,
                            key == arguments_key ? to_text(argument_prefix) : "");
            continue;
        }
        try {
            auto entry = read_entry(prefix, key, value, use);
            const auto earlier = std::ranges::find(entries, entry.key, &TomlEntry::key);
            if (earlier != entries.end() && earlier->values != entry.values) {
                throw InputError(tr("%1 is set twice: to %2 and to %3.",
                                    parameter(entry.key).flag(), join(earlier->values),
                                    join(entry.values)));
            }
            entries.push_back(std::move(entry));
        } catch (const InputError& error) {
            throw TomlError(source, int(key.source().begin.line), error.what(), error.remedy());
        }
    }
}

constexpr std::int64_t newest_format = 2;

/// Checks, removes and returns the key "format", which is not a setting. Its default is 1.
std::int64_t take_format(toml::table& table, const std::string& source) {
    const auto* format = table.get("format");
    if (format == nullptr) return 1;
    const auto version = format->value_exact<std::int64_t>().value_or(0);
    const int line = int(format->source().begin.line);
    if (version < 1) throw TomlError(source, line, tr("The format is a whole number, such as 1."));
    if (version > newest_format)
        throw TomlError(source, line, tr("This format needs a newer Edgewise."));
    table.erase("format");
    return version;
}

struct TomlFile {
    std::int64_t format = 1;
    std::vector<TomlEntry> entries = {};
    std::string budget = {};

    Grid grid() const {
        Grid all;
        for (const auto& entry : entries) all[entry.key] = entry.values;
        return all;
    }
};

TomlFile read_toml(std::string_view text, const std::string& source,
                   TomlUse use = TomlUse::Experiment) {
    check_toml_size(text.size(), source);
    check_toml_keys(text, source);
    TomlFile file;
    try {
        auto table = toml::parse(text);
        file.format = take_format(table, source);
        if (const auto* budget = table.get("budget"); budget != nullptr && use == TomlUse::Search) {
            file.budget = toml_value_text(*budget);
            table.erase("budget");
        }
        collect_entries(table, source, use, file.entries);
    } catch (const toml::parse_error& error) {
        throw TomlError(source, int(error.source().begin.line), to_text(error.description()) + ".");
    }
    return file;
}

/// In format 1, no model read the edges' weights or features, and "sum" was the aggregation's
/// default, under which GraphSAGE took the mean. Depth had no effect on other defaults.
void upgrade_from_first_format(Grid& grid) {
    for (const auto* key : {"edge_weights", "edge_features"})
        grid.try_emplace(key, std::vector<std::string>{"false"});
    if (grid.contains("aggregation")) std::ranges::replace(grid["aggregation"], "sum", "auto");
    const auto is_deep = [](const std::string& layers) {
        return std::stoll(layers) >= layers_of_deep_stack;
    };
    if (grid.contains("layers") && std::ranges::any_of(grid["layers"], is_deep))
        grid.try_emplace("jumping_knowledge", std::vector<std::string>{"none"});
}

std::string toml_literal(const Parameter& entry, const std::string& value) {
    if (entry.key == "neighbors") return "[" + join(split(value, ',')) + "]";
    const bool is_text =
        entry.argument.empty()
            ? std::holds_alternative<std::string Config::*>(entry.member) || value == "auto"
            : !is_one_of(value, {"true", "false"}) &&
                  to_text(parse_real(value).value_or(0)) != value;
    if (!is_text) return value;
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value(value), toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

std::string toml_assignment(const Parameter& entry, const std::vector<std::string>& values) {
    if (values.size() == 1) return entry.key + " = " + toml_literal(entry, values.front());
    std::vector<std::string> items;
    for (const auto& value : values) {
        const auto item = toml_literal(entry, value);
        items.push_back(is_list_valued(entry) && !item.starts_with('[') ? "[" + item + "]" : item);
    }
    return entry.key + " = [" + join(items) + "]";
}

/// toml++ counts lines and code points, both from 1.
std::size_t offset_of(std::string_view text, toml::source_position position) {
    std::size_t at = 0;
    for (auto line = position.line; line > 1; --line) at = text.find('\n', at) + 1;
    for (auto column = position.column; column > 1 && at < text.size(); --column) {
        for (++at; at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80;)
            ++at;
    }
    return at;
}

std::string in_newest_format(std::string text) {
    const auto table = toml::parse(text);
    const auto* format = table.get("format");
    if (format == nullptr) {
        std::size_t after_comments = 0;
        while (text[after_comments] == '#' && text.find('\n', after_comments) != std::string::npos)
            after_comments = text.find('\n', after_comments) + 1;
        return text.insert(after_comments, "format = " + to_text(newest_format) + "\n");
    }
    const auto begin = offset_of(text, format->source().begin);
    return text.replace(begin, offset_of(text, format->source().end) - begin,
                        to_text(newest_format));
}

std::string patched(std::string text, Grid grid) {
    auto entries = read_toml(text, {}).entries;
    std::ranges::sort(entries, [](const auto& a, const auto& b) { return b.begin < a.begin; });
    for (const auto& entry : entries) {
        const auto wanted = grid.extract(entry.key);
        if (wanted && wanted.mapped() == entry.values) continue;
        auto begin = offset_of(text, entry.begin);
        if (std::string_view(text).substr(0, begin).ends_with(argument_prefix))
            begin -= argument_prefix.size();
        auto end = offset_of(text, entry.end);
        if (!wanted && (begin == 0 || text[begin - 1] == '\n') && text[end] == '\n') ++end;
        text.replace(begin, end - begin,
                     wanted ? toml_assignment(parameter(entry.key), wanted.mapped()) : "");
    }
    if (!grid.empty() && !text.empty() && !text.ends_with('\n')) text += '\n';
    for (const auto* entry : parameters_in(grid))
        text += toml_assignment(*entry, grid.at(entry->key)) + '\n';
    return in_newest_format(std::move(text));
}

/// Datasets and users' models are looked for beside the file first.
Grid with_paths_beside(const std::filesystem::path& file, Grid grid) {
    const auto relocate = [&](std::string& path) {
        const auto beside = file.parent_path() / path;
        if (std::error_code error; !path.empty() && std::filesystem::exists(beside, error))
            path = beside;
    };
    if (grid.contains("dataset")) std::ranges::for_each(grid["dataset"], relocate);
    if (!grid.contains("model")) return grid;
    for (auto& model : grid["model"]) {
        auto own = OwnModelName::parse(model);
        if (!own || !own->digest.empty()) continue;
        relocate(own->file);
        model = own->text();
    }
    return grid;
}

}  // namespace

Grid parse_grid(std::string_view text, const std::string& source) {
    const auto file = read_toml(text, source);
    auto grid = file.grid();
    if (file.format == 1 && !grid.empty()) upgrade_from_first_format(grid);
    return grid;
}

std::string read_text_file(const std::filesystem::path& path) {
    const MappedFile file(path);
    check_toml_size(file.bytes().size(), path);
    return recode_to_utf8(file.bytes());
}

Grid read_grid_file(const std::filesystem::path& path) {
    return with_paths_beside(path, parse_grid(read_text_file(path), path));
}

SearchFile read_search_file(const std::filesystem::path& path) {
    const auto file = read_toml(read_text_file(path), path, TomlUse::Search);
    return {with_paths_beside(path, file.grid()), file.budget};
}

Settings read_settings_file(const std::filesystem::path& path, const Settings& overrides) {
    auto grid = grid_of(overrides);
    grid.merge(read_grid_file(path));
    return only_settings(grid);
}

std::string grid_text(const Grid& grid, const std::string& earlier) {
    try {
        if (auto text = patched(earlier, grid); parse_grid(text, {}) == grid) return text;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): as with a key in an inline table
    }
    return patched({}, grid);
}

}  // namespace edgewise
