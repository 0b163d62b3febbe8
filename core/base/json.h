#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace edgewise {

using Json = nlohmann::json;

/// Bytes that are not UTF-8, as file names may hold, become U+FFFD instead of an exception.
inline std::string json_text(const Json& value, int indent = -1) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

inline Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

}  // namespace edgewise

/// An empty optional is null.
template <typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& value, const std::optional<T>& optional) {
        value = optional ? json(*optional) : json();
    }
    static void from_json(const json& value, std::optional<T>& optional) {
        optional = value.is_null() ? std::nullopt : std::optional<T>(value.get<T>());
    }
};

/// Defines the `to_json` and `from_json` that a header has declared with only json_fwd.hpp, which
/// keeps the slow json.hpp out of headers. A key that is absent keeps the member's default.
#define EDGEWISE_JSON_MEMBERS(Type, ...)                                            \
    void to_json(Json& json, const Type& object) {                                  \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(EDGEWISE_JSON_WRITE, __VA_ARGS__)) \
    }                                                                               \
    void from_json(const Json& json, Type& object) {                                \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(EDGEWISE_JSON_READ, __VA_ARGS__))  \
    }
#define EDGEWISE_JSON_WRITE(member) json[#member] = object.member;
#define EDGEWISE_JSON_READ(member) \
    if (json.contains(#member)) json.at(#member).get_to(object.member);
