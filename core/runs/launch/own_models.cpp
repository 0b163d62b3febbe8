#include "core/runs/launch/own_models.h"

#include "core/base/json.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/model_arguments.h"
#include "core/experiment/settings/setting_range.h"
#include "core/job/own_model_job.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {
namespace {

/// `edgewise._inspection.inspect_model` says what the request and the answer hold.
Json inspected(const Workspace& workspace, const std::string& model, const Grid& grid,
               const Progress& progress) {
    const auto name = OwnModelName::parse(model).value_or(OwnModelName());
    const auto file = name.digest.empty()
                          ? std::filesystem::path(name.file)
                          : stored_source_folder(workspace.models_folder(), model) / name.file;
    if (!std::filesystem::is_regular_file(file))
        throw SettingError("model", tr("There is no file %1.", file));
    Json request{{"file", file},
                 {"class", name.class_name},
                 {"digest", name.digest},
                 {"models_folder", workspace.models_folder()},
                 {"settings", Json::array()},
                 {"arguments", Json::object()}};
    for (const auto& [key, values] : grid) {
        if (const auto* entry = argument_parameter(key))
            request["arguments"][entry->argument] = SettingRange(key, values).value_at(0);
        if (std::ranges::count(constructor_settings, key) > 0) request["settings"].push_back(key);
    }
    progress.update(tr("Loading %1", model));
    const auto reply =
        ask_worker({"--inspect", json_text(request)}, "inspected: ", progress, {.in_python = true});
    if (!reply.answer) throw Error(tr("%1 could not be loaded. %2", model, reply.last_output_line));
    auto answer = Json::parse(*reply.answer);
    if (answer.contains("error")) throw SettingError("model", answer["error"].get<std::string>());
    return answer;
}

/// Does nothing if a value does not suit the setting, such as a list of widths.
void turn_into_setting(Grid& grid, const std::string& keyword, const std::string& key) {
    const auto argument = grid.find(to_text(argument_prefix) + keyword);
    if (argument == grid.end()) return;
    if (grid.contains(key)) {
        throw SettingError(key, tr("%1 and --arg %2 are the same keyword of the model.",
                                   parameter(key).flag(), keyword));
    }
    Grid converted;
    try {
        for (const auto& value : argument->second) add_range(converted, key, value);
    } catch (const SettingError&) {
        return;
    }
    grid.erase(argument);
    grid.merge(converted);
}

}  // namespace

OwnModels::OwnModels(const Workspace& workspace, Grid& grid, const Progress& progress) {
    if (!grid.contains("model")) return;
    std::vector<std::string> models;
    for (auto model : grid.at("model")) {
        if (is_own_model(model)) {
            const auto answer = inspected(workspace, model, grid, progress);
            OwnModelName stored{answer.at("file"), answer.at("class"), answer.at("digest"),
                                answer.at("takes")};
            for (const auto& [key, keyword] : answer.at("keywords").get<Settings>()) {
                turn_into_setting(grid, keyword, key);
                if (grid.contains(to_text(argument_prefix) + keyword)) stored.takes.erase(key);
            }
            model = stored.text();
            defaults_[model] = answer.at("defaults").get<Settings>();
        }
        if (std::ranges::count(models, model) == 0) models.push_back(model);
    }
    grid["model"] = models;
}

Settings OwnModels::with_defaults(Settings chosen) const {
    const auto model = chosen.find("model");
    if (model == chosen.end() || !defaults_.contains(model->second)) return chosen;
    auto defaults = defaults_.at(model->second);
    // With hops of the user's, the layers follow those.
    if (chosen.contains("neighbors")) defaults.erase("layers");
    chosen.merge(defaults);
    return chosen;
}

void check_settings_reach_a_model(const Grid& grid, Config config) {
    const auto models = grid.contains("model") ? grid.at("model") : std::vector{config.model};
    for (const auto* entry : parameters_in(grid)) {
        if (!entry->argument.empty() && std::ranges::none_of(models, is_own_model)) {
            throw SettingError(arguments_key,
                               tr("There is no setting '%1', and no model of your own that could "
                                  "take it as a keyword.",
                                  entry->argument),
                               tr("'edgewise train --help' lists the settings."));
        }
        const auto ignores_it = [&](const std::string& model) {
            config.model = model;
            return is_own_model(model) && !model_and_task_read(config, entry->key);
        };
        if (std::ranges::count(network_settings(), entry->key) == 0 ||
            !std::ranges::all_of(models, ignores_it))
            continue;
        throw SettingError(
            entry->key,
            tr("%1 would have no effect on %2.", entry->flag(), short_model_name(config)),
            entry->key == "layers" ? tr("--neighbors sets how many hops are sampled.")
                                   : tr("Give a keyword of its constructor as --arg NAME=VALUE."));
    }
}

}  // namespace edgewise
