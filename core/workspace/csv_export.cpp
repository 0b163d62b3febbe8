#include "core/workspace/csv_export.h"

#include "core/base/atomic_file.h"
#include "core/formats/table.h"
#include "core/workspace/history.h"

namespace edgewise {
namespace {

void add_step_rows(const StepRecord& step, bool is_on_parts, const auto& add_row) {
    add_row("loss", step.loss);
    add_row("sample_seconds", step.sample_seconds);
    add_row("fetch_seconds", step.fetch_seconds);
    add_row("compute_seconds", step.compute_seconds);
    add_row("sync_seconds", step.sync_seconds);
    add_row("step_seconds", step.seconds());
    add_row("memory_bytes", step.memory_bytes);
    if (is_on_parts) add_row("exchanged_bytes", step.exchanged_bytes);
    if (step.gpu_memory_bytes > 0) add_row("gpu_memory_bytes", step.gpu_memory_bytes);
    for (const auto& [tier, counts] : {std::pair("gpu", step.gpu_cache), {"cpu", step.cpu_cache}}) {
        if (counts.lookups == 0) continue;
        add_row(to_text(tier) + "_cache_lookups", counts.lookups);
        add_row(to_text(tier) + "_cache_misses", counts.misses);
    }
}

}  // namespace

void write_metrics_csv(const Workspace& workspace, std::span<const RunRecord> runs,
                       const std::function<void(std::string_view)>& write) {
    constexpr std::size_t piece_bytes = 1U << 16U;
    std::string text = "run,seed,rank,step,time_s,metric,value\n";
    for (const auto& run : runs) {
        std::string row_start;
        const auto begin_rows = [&](const std::string& rank, const auto& record) {
            row_start =
                substitute("%1,%2,%3,%4,%5,", {csv_text_cell(run.name), to_text(run.config.seed),
                                               rank, to_text(record.step), fixed(record.time, 6)});
        };
        const auto add_row = [&](const std::string& metric, auto value) {
            text += row_start + metric + "," + to_text(value) + "\n";
            if (text.size() >= piece_bytes) write(std::exchange(text, {}));
        };
        HistoryCursor from_start;
        const auto history = read_history(workspace, run.id, from_start);
        for (const auto& step : history.steps) {
            begin_rows(to_text(step.rank), step);
            add_step_rows(step, run.config.is_on_parts(), add_row);
        }
        for (const auto& epoch : history.epochs) {
            begin_rows("", epoch);
            add_row("epoch_loss", epoch.loss);
            add_row("epoch_seconds", epoch.seconds);
            if (epoch.valid) add_row("valid_" + run.config.metric, *epoch.valid);
            if (epoch.test) add_row("test_" + run.config.metric, *epoch.test);
        }
        for (const auto& memory : history.memory) {
            begin_rows("", memory);
            add_row("total_memory_bytes", memory.bytes);
        }
    }
    write(text);
}

void export_metrics_csv(const Workspace& workspace, std::span<const RunRecord> runs,
                        const std::filesystem::path& file) {
    AtomicFile output(file);
    write_metrics_csv(workspace, runs, [&](std::string_view text) { output.write(text); });
    output.commit();
}

}  // namespace edgewise
