#include "core/runs/export/recorded_values.h"

#include "core/runs/workspace/history.h"

namespace edgewise {
namespace {

void add_step_values(const StepRecord& step, bool is_on_parts, const auto& add) {
    add("loss", step.loss);
    add("sample_seconds", step.sample_seconds);
    add("fetch_seconds", step.fetch_seconds);
    add("compute_seconds", step.compute_seconds);
    add("sync_seconds", step.sync_seconds);
    add("step_seconds", step.seconds());
    add("memory_bytes", step.memory_bytes);
    if (is_on_parts) add("exchanged_bytes", step.exchanged_bytes);
    if (step.gpu_memory_bytes > 0) add("gpu_memory_bytes", step.gpu_memory_bytes);
    for (const auto& [tier, counts] : {std::pair("gpu", step.gpu_cache), {"cpu", step.cpu_cache}}) {
        if (counts.lookups == 0) continue;
        add(to_text(tier) + "_cache_lookups", counts.lookups);
        add(to_text(tier) + "_cache_misses", counts.misses);
    }
}

}  // namespace

void for_each_value(const Workspace& workspace, const RunRecord& run,
                    const std::function<void(const RecordedValue&)>& take) {
    const auto adder = [&](std::optional<std::int64_t> rank, const auto& record) {
        return [&, rank](std::string_view metric, auto value) {
            take({rank, record.step, record.time, metric, double(value)});
        };
    };
    HistoryCursor from_start;
    const auto history = read_history(workspace, run.id, from_start);
    for (const auto& step : history.steps)
        add_step_values(step, run.config.is_on_parts(), adder(step.rank, step));
    for (const auto& epoch : history.epochs) {
        const auto add = adder({}, epoch);
        add("epoch_loss", epoch.loss);
        add("epoch_seconds", epoch.seconds);
        if (epoch.evaluation_seconds) add("evaluation_seconds", *epoch.evaluation_seconds);
        if (epoch.valid_loss) add("valid_loss", *epoch.valid_loss);
        if (epoch.train) add("train_" + run.config.metric, *epoch.train);
        if (epoch.valid) add("valid_" + run.config.metric, *epoch.valid);
        if (epoch.test) add("test_" + run.config.metric, *epoch.test);
    }
    for (const auto& memory : history.memory) adder({}, memory)("total_memory_bytes", memory.bytes);
}

}  // namespace edgewise
