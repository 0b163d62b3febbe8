#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace edgewise {

using Json = nlohmann::json;

/// Invalid UTF-8, which file names may contain, becomes U+FFFD instead of throwing.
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

/// Defines `to_json` and `from_json` in a source file. Headers declare them with json_fwd.hpp only,
/// since json.hpp is slow to compile. A missing key leaves the member at its default.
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
