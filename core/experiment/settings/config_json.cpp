#include "core/experiment/settings/config_json.h"

#include "core/base/json.h"
#include "core/experiment/settings/parameter.h"

namespace edgewise {

void to_json(Json& json, const Config& config) {
    for (const auto& entry : parameters()) {
        std::visit([&](auto field) { json[entry.key] = config.*field; }, entry.member);
        if (entry.may_be_automatic && entry.text(config) == "auto") json[entry.key] = "auto";
    }
}

void from_json(const Json& json, Config& config) {
    for (const auto& entry : parameters()) {
        const auto value = json.find(entry.key);
        if (value == json.end() || (entry.may_be_automatic && value->is_string())) continue;
        std::visit([&](auto field) { value->get_to(config.*field); }, entry.member);
    }
}

}  // namespace edgewise
