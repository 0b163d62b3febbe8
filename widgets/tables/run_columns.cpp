#include "widgets/tables/run_columns.h"

#include <QCoreApplication>

#include "core/runs/analysis/grid_labels.h"

namespace edgewise::ui {
namespace {

struct RunColumns {
    Q_DECLARE_TR_FUNCTIONS(RunColumns)

public:
    static std::vector<RunListModel::Column> of_results() {
        using Run = const RunRecord&;
        return {
            {"run", tr("Run"), [](Run run) { return Cell{qt(run.name)}; }},
            {"state", tr("State"), [](Run run) { return Cell{state_text(run)}; }},
            {"loss", tr("Loss"),
             [](Run run) {
                 return Cell{run.loss ? QString::number(*run.loss, 'g', 3) : "–",
                             run.loss.value_or(INFINITY)};
             }},
            {"valid", tr("Valid"),
             [](Run run) { return score_cell(run.best.valid, run.metric()); }},
            {"test", tr("Test"), [](Run run) { return score_cell(run.best.test, run.metric()); }},
            {"progress", tr("Epochs"),
             [](Run run) { return number_cell(epoch_progress_text(run), run.config.epochs); }},
            {"time", tr("Time"),
             [](Run run) {
                 return number_cell(run.seconds > 0 ? readable_duration(run.seconds) : "–",
                                    run.seconds);
             }},
            {"memory", tr("Memory"),
             [](Run run) {
                 return run.peak_memory_bytes > 0 ? bytes_cell(run.peak_memory_bytes)
                                                  : Cell{"–", 0};
             }},
            {"tags", tr("Tags"), [](Run run) { return Cell{qt(join(run.annotations.tags))}; }}};
    }
};

RunListModel::Column setting_column(const Parameter& entry) {
    return {qt(entry.key), qt(entry.label), [&entry](const RunRecord& run) {
                if (!entry.matters_in(run.config)) return Cell{"–"};
                const auto text = entry.text(run.config);
                return text_or_number_cell(text, parse_real(text));
            }};
}

}  // namespace

std::vector<RunListModel::Column> all_run_columns() {
    auto columns = RunColumns::of_results();
    for (const auto& entry : parameters()) {
        // The progress column already shows the epochs.
        if (entry.key != "epochs") columns.push_back(setting_column(entry));
    }
    return columns;
}

bool varies(const Parameter& entry, std::span<const RunRecord* const> runs) {
    return std::visit(
        [&](auto field) {
            const Config* first = nullptr;
            return std::ranges::any_of(runs, [&](const RunRecord* run) {
                if (first != nullptr && first->*field == run->config.*field) return false;
                return entry.matters_in(run->config) &&
                       std::exchange(first, &run->config) != nullptr;
            });
        },
        entry.member);
}

RunListModel::Column run_column(const QString& key) {
    const auto all = all_run_columns();
    return *std::ranges::find(all, key, &RunListModel::Column::key);
}

RunListModel::Column settings_column(const WorkspaceMirror& mirror) {
    return {"settings", RunColumns::tr("Settings"),
            [&mirror, labels = std::make_shared<GridLabels>()](const RunRecord& run) {
                return Cell{qt(labels->of(run, mirror.runs()))};
            }};
}

}  // namespace edgewise::ui
