#include "core/base/stored_message.h"

#include "core/base/json.h"

namespace edgewise {
namespace {

Json origin_json(const Translatable& message) {
    const auto* origin = message.origin();
    if (origin == nullptr) return to_text(message);
    Json json{{"pattern", origin->pattern}, {"values", Json::array()}};
    for (const auto& value : origin->values) json["values"].push_back(origin_json(value));
    if (!origin->plural.empty())
        json.update({{"plural", origin->plural}, {"count", origin->count}});
    return json;
}

Translatable message_from(const Json& json) {
    if (json.is_string()) return json.get<std::string>();
    Translatable::Origin origin{json.at("pattern").get<std::string>(),
                                {},
                                json.value("plural", ""),
                                json.value("count", std::int64_t{-1})};
    for (const auto& value : json.at("values")) origin.values.push_back(message_from(value));
    return Translatable::from(std::move(origin));
}

}  // namespace

std::string stored_origin(const Translatable& message) {
    return message.origin() == nullptr ? "" : json_text(origin_json(message));
}

Translatable restored_message(const std::string& english, const std::string& origin) try {
    return origin.empty() ? Translatable(english) : message_from(Json::parse(origin));
} catch (const Json::exception&) {
    return english;
}

}  // namespace edgewise
