#pragma once

#include <array>
#include <optional>
#include <set>

#include "core/experiment/catalogue/model_entry.h"

namespace edgewise {

/// The settings that the constructor of a user's model gets, if it names them.
inline constexpr std::array constructor_settings{"hidden", "layers", "dropout", "heads"};

/// A `torch.nn.Module` of the user's, as the setting "model" names it. The user types
/// "models/net.py:Net". Submitting a run stores the source and changes the name to
/// "net.py:Net@3f9a1c2b07d405". Of this version, twelve digits identify the source, and the last
/// two say what the class takes. A configuration can therefore be read without running any code.
struct OwnModelName {
    std::string file;
    /// Empty if the file's only model is meant.
    std::string class_name = {};
    /// Empty until the source has been stored.
    std::string digest = {};
    /// Some of `constructor_settings`, "edge_weight", "edge_attr" and "edge_type".
    std::set<std::string> takes = {};

    static constexpr std::size_t digest_length = 12;
    static std::optional<OwnModelName> parse(std::string_view text);
    std::string text() const;
};

bool is_own_model(std::string_view model);
inline bool has_own_model(const Config& config) {
    return is_own_model(config.model);
}

/// False for a built-in model. A class that has not been stored yet may take anything.
bool own_model_takes(const Config& config, const std::string& name);

/// The settings that shape the built-in networks. A user's class does that for itself.
std::span<const char* const> network_settings();
/// Whether one of those has an effect on a run with a user's model.
bool own_model_reads(const Config& config, const std::string& key);

/// What stands for all users' models in the catalogue.
const ModelEntry& own_model_entry();

/// The class's name, or the built-in model's.
std::string short_model_name(const Config& config);

}  // namespace edgewise
