#include "core/job/own_model_job.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/config_json.h"

namespace edgewise {

std::filesystem::path stored_source_folder(const std::filesystem::path& models_folder,
                                           const std::string& model) {
    const auto name = OwnModelName::parse(model).value_or(OwnModelName());
    auto folder = models_folder / name.digest;
    if (!name.digest.empty() && std::filesystem::is_directory(folder)) return folder;
    throw InputError(tr("The source of %1 is not stored in %2.", model, models_folder),
                     tr("Copy that folder from the workspace in which the model was trained, or "
                        "name the model's own file, without the version after the @."));
}

std::string own_model_json(const Config& config, const std::filesystem::path& models_folder,
                           const OwnModelShape& shape, bool repeats_graph) {
    const auto name = OwnModelName::parse(config.model).value_or(OwnModelName());
    const Json all = config;
    auto settings = Json::object();
    for (const auto* key : constructor_settings) {
        if (name.takes.contains(key)) settings[key] = all.at(key);
    }
    return json_text({{"folder", stored_source_folder(models_folder, config.model)},
                      {"file", name.file},
                      {"class", name.class_name},
                      {"in_channels", shape.inputs},
                      {"out_channels", shape.outputs},
                      {"edge_dim", shape.edge_width},
                      {"num_relations", shape.relations},
                      {"settings", settings},
                      {"arguments", config.arguments},
                      {"pooling", is_on_whole_graphs(config) ? Json(config.pooling) : Json()},
                      {"repeats_graph", repeats_graph}});
}

}  // namespace edgewise
