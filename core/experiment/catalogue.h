#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/experiment/config.h"
#include "core/sampling/edge_weights.h"
#include "core/sampling/sampler.h"

// The models and samplers on offer. Flags, forms, validation and tests all read these lists.
namespace edgewise {

struct ModelEntry {
    std::string name;
    std::string title;
    /// What the model needs of its blocks.
    std::function<Aggregation(const Config&)> aggregation;
};

struct SamplerEntry {
    std::string name;
    std::string title;
    std::function<std::unique_ptr<Sampler>(const Graph&, const SamplerOptions&)> make;
    /// Otherwise every step takes all training nodes.
    bool uses_batches = true;
    /// Otherwise `neighbors` may have any length.
    bool has_hop_per_layer = false;
    /// Whether a target's result depends on the other targets that it is sampled with.
    bool couples_targets = false;
};

std::span<const ModelEntry> model_catalogue();
std::span<const SamplerEntry> sampler_catalogue();

/// The name must be in the catalogue, as those of a validated Config are.
const ModelEntry& model_entry(const std::string& name);
const SamplerEntry& sampler_entry(const std::string& name);

template <typename Entry>
std::vector<std::string> names_in(std::span<const Entry> entries) {
    std::vector<std::string> names;
    for (const auto& entry : entries) names.push_back(entry.name);
    return names;
}

/// Whether the losses depend on how a batch is cut into micro-batches, beyond rounding.
bool depends_on_batch_split(const Config& config);

}  // namespace edgewise
