#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace edgewise {

struct Hardware {
    std::string host;
    std::string system;
    std::string processor;
    /// Physical cores that this process may use.
    int cores = 0;
    std::int64_t memory_bytes = 0;
    std::string vector_instructions;
    /// NVIDIA devices that the driver knows.
    std::vector<std::string> gpus;

    static Hardware detect();
    /// Such as "AMD EPYC, 2 cores, AVX2, 23.5 GiB".
    std::string summary() const;
    bool operator==(const Hardware&) const = default;
};

void to_json(nlohmann::json& json, const Hardware& object);
void from_json(const nlohmann::json& json, Hardware& object);

}  // namespace edgewise
