#pragma once

#include "core/base/error.h"

#include <algorithm>

namespace edgewise {

/// An invalid setting. The key lets a form highlight the field.
class SettingError : public InputError {
public:
    SettingError(std::string key, Translatable message, Translatable remedy = {})
        : InputError(std::move(message), std::move(remedy)), key_(std::move(key)) {}

    const std::string& key() const { return key_; }

    /// The message for a form, where there are no flags. Empty if the usual message will do.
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
