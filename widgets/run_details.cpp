#include "widgets/run_details.h"

#include "core/experiment/parameter.h"
#include "core/workspace/summaries.h"
#include "widgets/text.h"

namespace edgewise::ui {

Inspector::Inspector(const Backend& backend)
    : FactList(tr("Configuration and hardware of the run")) {
    const auto show_selected = [this, &backend] { show_run(backend.selected_run()); };
    connect(&backend, &Backend::selection_changed, this, show_selected);
    connect(&backend, &Backend::runs_changed, this, show_selected);
}

void Inspector::show_run(const RunRecord* run) {
    Facts facts;
    if (run != nullptr) {
        for (const auto& entry : parameters())
            facts.emplace_back(entry.key, entry.text(run->config));
        for (auto& row : provenance_rows(*run)) facts.push_back(std::move(row));
    }
    show_facts(facts);
}

LogPanel::LogPanel(const Backend& backend) {
    setObjectName("log");
    setAccessibleName(tr("Log of the run"));
    setReadOnly(true);
    connect(&backend, &Backend::selection_changed, this, &QPlainTextEdit::clear);
    connect(&backend, &Backend::history_grew, this, &LogPanel::append_lines);
}

void LogPanel::append_lines(const History& news) {
    for (const auto& line : news.log) {
        QStringList parts{qt(fixed(line.time, 1) + " s")};
        if (line.rank) parts << tr("rank %1").arg(*line.rank);
        if (line.level != "info") parts << qt(line.level + ":");
        appendPlainText((parts << qt(line.text)).join("  "));
    }
}

}  // namespace edgewise::ui
