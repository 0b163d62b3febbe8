#include "core/lab/benchmarks/dram_profile.h"

#include <cmath>

#include "core/base/system.h"

namespace edgewise {

std::optional<std::int64_t> profiled_dram_bytes(Command command, const Progress& progress) {
    const auto profiler = find_on_path("ncu");
    if (!profiler) return std::nullopt;
    // Flushing the caches before each kernel would count bytes that a real step never moves.
    // Locking the clocks, as ncu otherwise does, would slow other users of the GPU.
    command.words.insert(
        command.words.begin(),
        {*profiler, "--profile-from-start", "off", "--cache-control", "none", "--clock-control",
         "none", "--metrics", "dram__bytes_read.sum,dram__bytes_write.sum", "--print-units", "base",
         "--csv"});
    command.environment["LC_ALL"] = "C";
    Process profiled(command);
    double total = 0;
    bool is_readable = true;
    follow_lines(profiled, progress, [&](const std::string& line) {
        // A row ends with the metric's name, its unit and its value, each in quotes.
        if (line.find(R"(,"dram__bytes_)") == std::string::npos || !line.ends_with('"'))
            return true;
        auto digits = line.substr(line.rfind('"', line.size() - 2));
        std::erase_if(digits, [](char letter) { return letter == '"' || letter == ','; });
        const auto bytes = parse_real(digits);
        is_readable = is_readable && bytes >= 0;
        total += bytes.value_or(0);
        return true;
    });
    if (profiled.wait(5) != 0 || !is_readable || total == 0) return std::nullopt;
    return std::llround(total);
}

}  // namespace edgewise
