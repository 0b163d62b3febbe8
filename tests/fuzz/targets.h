#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace edgewise::test {

/// One parser, as libFuzzer and the tests drive it.
struct FuzzTarget {
    std::string name;
    /// Inputs that it accepts.
    std::function<std::vector<std::string>()> seeds;
    /// It may fill `folder`, which is empty. An InputError is a fair answer; anything else that it
    /// throws is a finding.
    std::function<void(std::string_view input, const std::filesystem::path& folder)> parse;

    /// Empties the folder and parses. False if the input was refused.
    bool accepts(std::string_view input, const std::filesystem::path& folder) const;
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace edgewise::test
