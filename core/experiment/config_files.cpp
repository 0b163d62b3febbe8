#include "core/experiment/config_files.h"

#include <toml++/toml.h>

#include "core/base/json.h"
#include "core/base/mapped_file.h"
#include "core/experiment/parameter.h"
#include "core/formats/unicode.h"

namespace edgewise {
namespace {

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

void add_toml_table(const toml::table& table, const std::filesystem::path& path,
                    Settings& settings) {
    for (const auto& [key, value] : table) {
        if (const auto* group = value.as_table()) {
            add_toml_table(*group, path, settings);
            continue;
        }
        try {
            add_setting(settings, key.str(), toml_value_text(value));
        } catch (const InputError& error) {
            throw InputError(tr("%1, line %2: %3", path, key.source().begin.line, error.what()),
                             error.remedy());
        }
    }
}

}  // namespace

Settings read_settings_file(const std::filesystem::path& path) {
    const MappedFile file(path);
    const auto text = recode_to_utf8(std::string(file.bytes()));
    Settings settings;
    try {
        add_toml_table(toml::parse(text), path, settings);
    } catch (const toml::parse_error& error) {
        throw InputError(
            tr("%1, line %2: %3.", path, error.source().begin.line, error.description()));
    }
    if (const auto dataset = settings.find("dataset"); dataset != settings.end()) {
        const auto beside = path.parent_path() / dataset->second;
        if (std::error_code error; std::filesystem::exists(beside, error)) dataset->second = beside;
    }
    return settings;
}

void to_json(Json& json, const Config& config) {
    for (const auto& entry : parameters()) {
        std::visit([&](auto field) { json[entry.key] = config.*field; }, entry.member);
        if (entry.may_be_automatic && entry.text(config) == "auto") json[entry.key] = "auto";
    }
}

void from_json(const Json& json, Config& config) {
    for (const auto& entry : parameters()) {
        const auto value = json.find(entry.key);
        if (value == json.end() || (entry.may_be_automatic && *value == "auto")) continue;
        std::visit([&](auto field) { value->get_to(config.*field); }, entry.member);
    }
}

}  // namespace edgewise
