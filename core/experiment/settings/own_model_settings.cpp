#include "core/experiment/settings/own_model_settings.h"

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/model_arguments.h"

namespace edgewise {

void fit_own_model(const Settings& chosen, Config& config) {
    if (!has_own_model(config)) {
        config.arguments.clear();
        return;
    }
    if (config.head != "data" && !is_on_pairs(config)) {
        throw SettingError("head", tr("The output layer of your own model cannot be split off."),
                           tr("Use --head data."));
    }
    const Config plain;
    for (const auto* key : network_settings()) {
        const auto& entry = parameter(key);
        if (std::ranges::count(constructor_settings, entry.key) == 0)
            entry.set(config, entry.text(plain));
    }
    // The model brings its own dropout. Learnt embeddings are outside it, and keep theirs.
    if (!chosen.contains("input_dropout") && !config.learns_embeddings()) config.input_dropout = 0;
    // These samplers have no hops, but a large graph is evaluated on sampled neighbours.
    if (sampler_entry(config.sampler).is_planned)
        config.neighbors.resize(config.layers, config.neighbors.back());
}

bool own_model_sees_whole_graph(const Config& config, bool follows_time) {
    const auto& sampler = sampler_entry(config.sampler);
    const bool draws_all = sampler.has_hop_per_layer &&
                           std::ranges::count(config.neighbors, all_neighbors) == config.layers;
    return !follows_time && (!sampler.uses_batches || (draws_all && is_on_pairs(config)));
}

std::vector<Translatable> describe_own_model(const Config& config, const DatasetInfo& dataset) {
    std::vector<std::string> keywords;
    for (const auto* key : constructor_settings) {
        if (OwnModelName::parse(config.model).value_or(OwnModelName()).takes.contains(key))
            keywords.push_back(key + ("=" + parameter(key).text(config)));
    }
    if (!config.arguments.empty()) keywords.push_back(parameter(arguments_key).text(config));
    std::vector lines{keywords.empty()
                          ? tr("Your model %1.", config.model)
                          : tr("Your model %1, with %2.", config.model, join(keywords, " "))};
    if (dataset.edge_types.size() > 1 && !reads_relations(config))
        lines.push_back(
            tr("The edges' types are not used, since forward does not name edge_type."));
    if (config.normalize_features)
        lines.push_back(tr("Each node's features are scaled to a sum of 1."));
    return lines;
}

}  // namespace edgewise
