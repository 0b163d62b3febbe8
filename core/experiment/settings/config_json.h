#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/experiment/catalogue/config.h"

namespace edgewise {

void to_json(nlohmann::json& json, const Config& config);
/// A key that is absent keeps its default, so a run stored by an earlier version still opens.
void from_json(const nlohmann::json& json, Config& config);

}  // namespace edgewise
