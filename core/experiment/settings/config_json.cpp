#include "core/experiment/settings/config_json.h"

#include <unordered_map>

#include "core/base/json.h"
#include "core/experiment/settings/parameter.h"

namespace edgewise {
namespace {

/// Takes the parser's events, and stores each value straight in its member.
class ConfigReader {
public:
    explicit ConfigReader(Config& config) : config_(config) {}

    bool key(const std::string& name) {
        static const auto by_key = [] {
            std::unordered_map<std::string, const Parameter*> index;
            for (const auto& entry : parameters()) index[entry.key] = &entry;
            return index;
        }();
        const auto found = by_key.find(name);
        entry_ = found == by_key.end() || depth_ > 1 ? nullptr : found->second;
        return true;
    }
    bool boolean(bool value) { return store(value); }
    bool string(const std::string& value) { return store(value); }
    bool number_float(double value, const std::string& /*text*/) { return store(value); }
    bool number_unsigned(std::uint64_t value) { return number_integer(std::int64_t(value)); }
    bool number_integer(std::int64_t value) {
        if (auto* list = member<std::vector<std::int64_t>>()) list->push_back(value);
        return store(value) && store(double(value));
    }
    bool start_array(std::size_t /*size*/) { return store(std::vector<std::int64_t>()); }

    static bool null() { return true; }
    static bool binary(const Json::binary_t& /*bytes*/) { return true; }
    bool start_object(std::size_t /*size*/) { return ++depth_ > 0; }
    bool end_object() { return --depth_ >= 0; }
    static bool end_array() { return true; }
    static bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                            const Json::exception& error) {
        throw Error(tr("A run's stored configuration is damaged: %1", error.what()));
    }

private:
    template <typename T>
    T* member() const {
        const auto* field = entry_ != nullptr ? std::get_if<T Config::*>(&entry_->member) : nullptr;
        return field != nullptr ? &(config_.**field) : nullptr;
    }
    /// "auto" for a count leaves its default, which is automatic.
    template <typename T>
    bool store(const T& value) {
        if (auto* field = member<T>()) *field = value;
        return true;
    }

    Config& config_;
    const Parameter* entry_ = nullptr;
    int depth_ = 0;
};

}  // namespace

Config parse_config(std::string_view json) {
    Config config;
    ConfigReader reader(config);
    Json::sax_parse(json, &reader);
    return config;
}

void to_json(Json& json, const Config& config) {
    for (const auto& entry : parameters()) {
        std::visit([&](auto field) { json[entry.key] = config.*field; }, entry.member);
        if (entry.may_be_automatic && entry.text(config) == "auto") json[entry.key] = "auto";
    }
}

void from_json(const Json& json, Config& config) {
    for (const auto& entry : parameters()) {
        const auto value = json.find(entry.key);
        if (value == json.end() || (entry.may_be_automatic && *value == "auto")) continue;
        std::visit([&](auto field) { value->get_to(config.*field); }, entry.member);
    }
}

}  // namespace edgewise
