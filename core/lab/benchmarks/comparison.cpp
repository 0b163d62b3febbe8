#include "core/lab/benchmarks/comparison.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/experiment/catalogue/catalogue.h"
#include "core/lab/benchmarks/roofline.h"
#include "core/lab/benchmarks/workload.h"

namespace edgewise {
namespace {

using ResultCell = ResultColumn::Cell;

bool is_within_noise(const Measurement& one, const Measurement& other) {
    const bool overlap = one.quantile_ms(0.25) <= other.quantile_ms(0.75) &&
                         other.quantile_ms(0.25) <= one.quantile_ms(0.75);
    return overlap || std::abs(one.median_ms() / other.median_ms() - 1) < 0.02;
}

void label_results(std::vector<ComparedResult>& results) {
    const bool several_devices = std::ranges::any_of(results, [&](const auto& result) {
        return !is_same_device(result.hardware, results.front().hardware);
    });
    for (auto& result : results) {
        const auto& own = result.hardware;
        const bool has_namesake = std::ranges::any_of(results, [&](const auto& other) {
            return other.hardware.host == own.host && !is_same_device(other.hardware, own);
        });
        result.device =
            has_namesake ? tr("%1, %2 cores of %3", own.host, own.cores, own.processor) : own.host;
        result.label =
            several_devices ? tr("%1 on %2", result.name(), result.device) : result.name();
    }
    std::vector<Workload> workloads;
    for (const auto same : by_workload(results)) workloads.push_back(same.front().workload);
    for (auto& result : results) result.work = workload_difference(result.workload, workloads);
    const auto plain = results;
    for (auto& result : results) {
        const auto twins = std::ranges::count_if(plain, [&](const auto& other) {
            return other.label == result.label && other.workload == result.workload;
        });
        if (twins > 1) result.label += tr(" (%1)", result.id);
    }
}

const ComparedResult* baseline_for(const ComparedResult& result,
                                   std::span<const ComparedResult> all, const std::string& chosen) {
    const auto& model = model_entry(result.workload.model);
    const bool is_variant =
        std::ranges::count(variant_catalogue(), chosen, &VariantEntry::name) > 0;
    const auto is_named = [&](const ComparedResult& other) {
        return other.label == chosen ||
               (is_variant && other.label == model.kernel_for(chosen).name);
    };
    const ComparedResult* first = nullptr;
    for (const auto& other : all) {
        if (!other.measured.is_timed()) continue;
        if (to_text(other.id) == chosen) return &other;
        if (is_same_work(result, other) && (first == nullptr || is_named(other))) first = &other;
    }
    return first;
}

ResultCell check_cell(const ComparedResult& result) {
    const auto& measured = result.measured;
    if (!measured.error) return {"–"};
    std::array<char, 32> digits{};
    std::to_chars(digits.begin(), digits.end() - 1, *measured.error, std::chars_format::scientific,
                  0);
    const std::string size = *measured.error == 0 ? "0" : digits.data();
    return {measured.status == BenchStatus::Wrong ? tr("FAIL %1", size) : tr("ok %1", size)};
}

ResultCell time_cell(const Measurement& measured, double (Measurement::*statistic)() const) {
    if (!measured.is_timed()) return {"–"};
    return {milliseconds_text((measured.*statistic)()), (measured.*statistic)()};
}

ResultCell size_cell(std::optional<std::int64_t> bytes, const std::string& mark = {}) {
    return bytes ? ResultCell{readable_bytes(*bytes) + mark, double(*bytes)} : ResultCell{"–"};
}

std::string io_mark(const Measurement& measured) {
    return measured.io_source == "measured" ? "" : tr(" calc.");
}

ResultCell bandwidth_cell(const ComparedResult& result) {
    const auto& measured = result.measured;
    if (!measured.is_timed() || !measured.io_bytes) return {"–"};
    const double rate = double(*measured.io_bytes) / measured.median_ms() / 1e6;
    return {fixed(rate, 1) + io_mark(measured), rate};
}

ResultCell limit_cell(const ComparedResult& result) {
    const auto point = roofline_point(result);
    if (!point) return {"–"};
    return {fixed(100 * point->share_of_limit(), 0) + "%", point->share_of_limit()};
}

ResultCell remark_cell(const ComparedResult& result) {
    if (result.is_baseline) return {tr("baseline")};
    if (result.against_other_work) return {tr("against other work")};
    if (result.within_noise) return {tr("within noise")};
    const auto& measured = result.measured;
    if (measured.status == BenchStatus::OutOfMemory)
        return {tr("out of memory: %1", measured.note)};
    return {measured.note};
}

}  // namespace

bool is_same_work(const BenchResult& one, const BenchResult& other) {
    // A result that never ran does not know its graph's size.
    const auto sizes = [](const BenchResult& of) {
        return std::pair(of.measured.nodes, of.measured.edges);
    };
    return one.workload == other.workload &&
           (one.measured.nodes == 0 || other.measured.nodes == 0 || sizes(one) == sizes(other));
}

bool is_same_device(const Hardware& one, const Hardware& other) {
    return one.host == other.host && one.processor == other.processor && one.cores == other.cores;
}

std::vector<ComparedResult> compare_results(std::span<const BenchResult> results,
                                            const std::string& baseline) {
    std::vector<ComparedResult> compared;
    for (const auto& result : results) {
        auto place = compared.end();
        for (auto other = compared.begin(); other != compared.end(); ++other) {
            if (other->workload == result.workload) place = other + 1;
        }
        compared.insert(place, {result, {}, {}, {}, false, {}, false, false});
    }
    label_results(compared);
    for (auto& result : compared) {
        const auto* base = baseline_for(result, compared, baseline);
        if (base == nullptr || !result.measured.is_timed()) continue;
        result.is_baseline = base == &result;
        result.against_other_work = !is_same_work(result, *base);
        result.speedup = base->measured.median_ms() / result.measured.median_ms();
        result.within_noise =
            !result.is_baseline && is_within_noise(result.measured, base->measured);
    }
    return compared;
}

std::vector<std::span<const ComparedResult>> by_workload(std::span<const ComparedResult> results) {
    std::vector<std::span<const ComparedResult>> runs;
    for (auto first = results.begin(); first != results.end(); first = runs.back().end()) {
        runs.emplace_back(first, std::find_if(first, results.end(), [&](const auto& result) {
                              return result.workload != first->workload;
                          }));
    }
    return runs;
}

const ComparedResult* winner_of(std::span<const ComparedResult> results) {
    const ComparedResult* best = nullptr;
    for (const auto& result : results) {
        if (!result.measured.is_timed() || result.variant.empty()) continue;
        if (best == nullptr || result.measured.median_ms() < best->measured.median_ms())
            best = &result;
    }
    return best;
}

std::span<const ResultColumn> result_columns() {
    using Result = const ComparedResult&;
    static const std::vector<ResultColumn> columns = {
        {tr("Variant"), [](Result result) { return ResultCell{result.label}; }},
        {tr("Check"), check_cell},
        {tr("Median"),
         [](Result result) { return time_cell(result.measured, &Measurement::median_ms); }},
        {tr("IQR"), [](Result result) { return time_cell(result.measured, &Measurement::iqr_ms); }},
        {tr("Repeats"),
         [](Result result) {
             const auto& measured = result.measured;
             if (!measured.is_timed()) return ResultCell{"–"};
             return ResultCell{tr("%1 + %2", measured.warmup, measured.times_ms.size()),
                               double(measured.times_ms.size())};
         }},
        {tr("Peak"), [](Result result) { return size_cell(result.measured.peak_bytes); }},
        {tr("IO"),
         [](Result result) {
             return size_cell(result.measured.io_bytes, io_mark(result.measured));
         }},
        {tr("GB/s"), bandwidth_cell},
        {tr("Of limit"), limit_cell},
        {tr("Speedup"),
         [](Result result) {
             return ResultCell{result.speedup ? fixed(*result.speedup, 2) + "×" : "–",
                               result.speedup};
         }},
        {tr("Remark"), remark_cell},
    };
    return columns;
}

std::string milliseconds_text(double milliseconds) {
    if (milliseconds >= 100) return tr("%1 ms", grouped(std::llround(milliseconds)));
    return tr("%1 ms", fixed(milliseconds, milliseconds >= 10 ? 1 : 2));
}

std::string conditions_text(const BenchResult& result) {
    const auto& measured = result.measured;
    std::vector parts{tr("%1: %2.", result.hardware.host, result.hardware.summary())};
    if (!measured.gpu.empty()) parts.push_back(tr("GPU: %1.", measured.gpu));
    if (measured.is_timed())
        parts.push_back(tr("Threads: %1. Nodes: %2. Edges: %3.", measured.threads,
                           grouped(measured.nodes), grouped(measured.edges)));
    if (measured.io_bytes) {
        const auto counted =
            measured.gpu.empty() ? tr("last-level cache misses") : tr("the GPU's DRAM bytes");
        parts.push_back(measured.io_source == "measured"
                            ? tr("IO is measured, as %1.", counted)
                            : tr("IO is calculated from each operator's reads and writes."));
    }
    if (const auto point = roofline_point(result)) {
        parts.push_back(tr("Limits: %1 GFLOP/s, and %2 GB/s of random rows.",
                           fixed(point->peak_flops / 1e9, 0), fixed(point->bandwidth / 1e9, 0)));
    }
    if (result.concurrent_runs > 0)
        parts.push_back(tr("Runs that were training meanwhile: %1.", result.concurrent_runs));
    return join(parts, " ");
}

Json compared_json(const ComparedResult& result) {
    const auto& measured = result.measured;
    Json json = static_cast<const BenchResult&>(result);
    json.erase("measured");
    json.update(Json(measured));
    const auto if_timed = [&](double (Measurement::*statistic)() const) {
        return measured.is_timed() ? Json((measured.*statistic)()) : Json();
    };
    const auto point = roofline_point(result);
    const bool wrong = measured.status == BenchStatus::Wrong;
    json.update({{"id", result.id},
                 {"name", result.name()},
                 {"correct", measured.error || wrong ? Json(!wrong) : Json()},
                 {"median_ms", if_timed(&Measurement::median_ms)},
                 {"iqr_ms", if_timed(&Measurement::iqr_ms)},
                 {"baseline", result.is_baseline},
                 {"speedup", result.speedup},
                 {"flops", point ? Json(point->flops) : Json()},
                 {"share_of_limit", point ? Json(point->share_of_limit()) : Json()},
                 {"within_noise", result.within_noise},
                 {"against_other_work", result.against_other_work}});
    return json;
}

}  // namespace edgewise
