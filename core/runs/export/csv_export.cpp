#include "core/runs/export/csv_export.h"

#include "core/base/atomic_file.h"
#include "core/data/formats/table.h"
#include "core/data/formats/table_writer.h"
#include "core/runs/export/recorded_values.h"

namespace edgewise {

void write_metrics_csv(const Workspace& workspace, std::span<const RunRecord> runs,
                       const std::function<void(std::string_view)>& write) {
    constexpr std::size_t piece_bytes = 1U << 16U;
    std::string text = "run,seed,rank,step,time_s,metric,value\n";
    for (const auto& run : runs) {
        const auto row_start = csv_text_cell(run.name) + "," + to_text(run.config.seed);
        for_each_value(workspace, run, [&](const RecordedValue& row) {
            text += substitute("%1,%2,%3,%4,%5,%6\n",
                               {row_start, row.rank ? to_text(*row.rank) : "", to_text(row.step),
                                fixed(row.time, 6), to_text(row.metric), to_text(row.value)});
            if (text.size() >= piece_bytes) write(std::exchange(text, {}));
        });
    }
    write(text);
}

void export_metrics_csv(const Workspace& workspace, std::span<const RunRecord> runs,
                        const std::filesystem::path& file) {
    if (table_format_of(file).value_or(TableFormat::Csv) != TableFormat::Csv) {
        std::string whole;
        write_metrics_csv(workspace, runs, [&](std::string_view text) { whole += text; });
        write_table_file(file, whole);
        return;
    }
    AtomicFile output(file);
    write_metrics_csv(workspace, runs, [&](std::string_view text) { output.write(text); });
    output.commit();
}

}  // namespace edgewise
