#include "core/experiment/catalogue/own_model.h"

#include <algorithm>

#include "core/experiment/catalogue/catalogue.h"

namespace edgewise {
namespace {

/// Each has the bit of its position in a stored name, so only add to the end.
constexpr std::array what_a_class_may_take{"hidden",      "layers",    "dropout",  "heads",
                                           "edge_weight", "edge_attr", "edge_type"};
constexpr std::string_view hex_digits = "0123456789abcdef";

}  // namespace

std::optional<OwnModelName> OwnModelName::parse(std::string_view text) {
    if (text.ends_with(".py")) return OwnModelName{to_text(text)};
    const auto colon = text.rfind(':');
    if (colon == std::string_view::npos || !text.substr(0, colon).ends_with(".py"))
        return std::nullopt;
    const auto parts = split(text.substr(colon + 1), '@');
    OwnModelName name{to_text(text.substr(0, colon)), to_text(parts.front())};
    if (parts.size() == 1) return name;
    const auto version = parts.back();
    if (parts.size() > 2 || version.size() != digest_length + 2 ||
        version.find_first_not_of(hex_digits) != std::string_view::npos)
        return std::nullopt;
    name.digest = version.substr(0, digest_length);
    auto bits = std::stoul(to_text(version.substr(digest_length)), nullptr, 16);
    for (const auto* taken : what_a_class_may_take) {
        if (std::exchange(bits, bits / 2) % 2 == 1) name.takes.insert(taken);
    }
    return name;
}

std::string OwnModelName::text() const {
    const auto typed = class_name.empty() ? file : file + ":" + class_name;
    std::size_t bits = 0;
    for (std::size_t at = 0; at < what_a_class_may_take.size(); ++at)
        bits |= takes.count(what_a_class_may_take.at(at)) << at;
    return digest.empty() ? typed
                          : typed + "@" + digest + hex_digits[bits / 16] + hex_digits[bits % 16];
}

bool is_own_model(std::string_view model) {
    return OwnModelName::parse(model).has_value();
}

bool own_model_takes(const Config& config, const std::string& name) {
    const auto model = OwnModelName::parse(config.model);
    return model && (model->digest.empty() || model->takes.contains(name));
}

std::span<const char* const> network_settings() {
    static constexpr std::array keys{
        "hidden",      "layers",      "dropout",           "heads",      "variant",
        "pre_layers",  "post_layers", "jumping_knowledge", "residual",   "residual_map",
        "layer_norm",  "batch_norm",  "activation",        "self_loops", "edge_directions",
        "aggregation", "gcn_norm",    "attention_dropout", "kernels",    "pseudo_dims"};
    return keys;
}

bool own_model_reads(const Config& config, const std::string& key) {
    // It is also the width of learnt embeddings, and of the embeddings that a decoder reads.
    if (key == "hidden" && (is_on_pairs(config) || config.has_embeddings())) return true;
    return std::ranges::count(constructor_settings, key) > 0 && own_model_takes(config, key);
}

const ModelEntry& own_model_entry() {
    static const ModelEntry entry{
        .name = "own",
        .title = "PyTorch model",
        .computes_on_edges = always,
        .takes_edge_weights =
            [](const Config& config) { return own_model_takes(config, "edge_weight"); },
        // PyG's layers hold a message for each edge, and its gradient.
        .cost = [](const Config&,
                   std::int64_t) { return LayerCost{.weight_matrices = 2, .edge_arrays = 2}; }};
    return entry;
}

std::string short_model_name(const Config& config) {
    const auto own = OwnModelName::parse(config.model);
    if (!own) return config.model;
    return own->class_name.empty() ? own->file : own->class_name;
}

}  // namespace edgewise
