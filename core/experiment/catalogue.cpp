#include "core/experiment/catalogue.h"

#include <algorithm>

#include "core/base/error.h"

namespace edgewise {
namespace {

template <typename Entry>
const Entry& entry_named(std::span<const Entry> entries, const std::string& name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    if (found == entries.end()) throw InputError(tr("'%1' is not in the catalogue.", name));
    return *found;
}

Aggregation gcn_aggregation(const Config& config) {
    return config.gcn_norm == "block" ? Aggregation::SymmetricInBlock
                                      : Aggregation::SymmetricInGraph;
}

}  // namespace

std::span<const ModelEntry> model_catalogue() {
    static const std::vector<ModelEntry> models = {
        {"sage", "GraphSAGE", [](const Config&) { return Aggregation::Mean; }},
        {"gcn", "GCN", gcn_aggregation},
        {"mlp", "MLP", [](const Config&) { return Aggregation::None; }},
    };
    return models;
}

std::span<const SamplerEntry> sampler_catalogue() {
    static const std::vector<SamplerEntry> samplers = {
        {.name = "full",
         .title = tr("Full graph"),
         .make = make_full_sampler,
         .uses_batches = false},
        {.name = "neighbor",
         .title = tr("Neighbour sampling"),
         .make = make_neighbor_sampler,
         .has_hop_per_layer = true},
        {.name = "shadow",
         .title = tr("ShaDow sampling"),
         .make = make_shadow_sampler,
         .couples_targets = true},
    };
    return samplers;
}

const ModelEntry& model_entry(const std::string& name) {
    return entry_named(model_catalogue(), name);
}

const SamplerEntry& sampler_entry(const std::string& name) {
    return entry_named(sampler_catalogue(), name);
}

bool depends_on_batch_split(const Config& config) {
    const auto& sampler = sampler_entry(config.sampler);
    const auto aggregation = model_entry(config.model).aggregation(config);
    if (!sampler.uses_batches || aggregation == Aggregation::None) return false;
    return sampler.couples_targets || aggregation == Aggregation::SymmetricInBlock;
}

}  // namespace edgewise
