#pragma once

#include "core/base/error.h"

#include <algorithm>

namespace edgewise {

/// A setting is at fault. The key lets a form point at its field.
class SettingError : public InputError {
public:
    SettingError(std::string key, Translatable message, Translatable remedy = {})
        : InputError(std::move(message), std::move(remedy)), key_(std::move(key)) {}

    const std::string& key() const { return key_; }

    /// For a form, whose users have typed no flag. Empty if the message will do there too.
    std::string wording_in_form;

private:
    std::string key_;
};

/// "--batch-size" for "batch_size".
inline std::string flag_for_key(std::string key) {
    std::ranges::replace(key, '_', '-');
    return "--" + key;
}

}  // namespace edgewise
