#include "widgets/window/inspector.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/experiment/settings/description.h"
#include "core/runs/analysis/run_comparison.h"
#include "core/runs/workspace/housekeeping.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"
#include "widgets/support/theme.h"

namespace edgewise::ui {

namespace {

/// `dataset` is null if it has been removed.
FactList::Facts facts_of(const RunRecord& run, const DatasetInfo* dataset) {
    FactList::Facts facts;
    std::string group;
    const auto add = [&](const std::string& own_group, const std::string& label,
                         const std::string& value) {
        if (std::exchange(group, own_group) != own_group) facts.emplace_back("", group);
        facts.emplace_back(label, value);
    };
    for (const auto& [name, score] : score_report(run).scores) {
        if (score.test)
            add(tr("Test scores"), metric_entry(name).title, metric_entry(name).text(score.test));
    }
    for (const auto& entry : parameters()) {
        auto value = entry.text(run.config);
        if (value.empty() || !entry.matters_in(run.config) ||
            (dataset != nullptr && !has_effect_on(*dataset, entry.key)))
            continue;
        if (entry.is_switch()) value = value == "true" ? tr("yes") : tr("no");
        add(entry.group, entry.label, value);
    }
    for (const auto& [label, value] : provenance_rows(run)) add(tr("Provenance"), label, value);
    return facts;
}

}  // namespace

Inspector::Inspector(Backend& backend)
    : backend_(backend),
      several_(paragraph()),
      tags_(new QLineEdit),
      style_(make_list("style", tr("Style"))),
      notes_(new QPlainTextEdit),
      facts_(new FactList(tr("Configuration and hardware of the run"))) {
    several_->setObjectName("several_runs");
    tags_->setObjectName("tags");
    tags_->setAccessibleName(tr("Tags"));
    tags_->setPlaceholderText(tr("Tags, comma-separated"));
    notes_->setObjectName("notes");
    notes_->setAccessibleName(tr("Notes"));
    notes_->setPlaceholderText(tr("Notes"));
    notes_->setTabChangesFocus(true);
    notes_->setFixedHeight(lines(this, 4));
    style_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (std::int64_t style = 0; style < style_count; ++style)
        style_->addItem(style_icon(style), style_name(style));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, lines(this, 0.3), 0);
    for (QWidget* part : std::initializer_list<QWidget*>{several_, tags_, style_, notes_, facts_})
        layout->addWidget(part);

    notes_timer_.setSingleShot(true);
    notes_timer_.setInterval(500);
    connect(&notes_timer_, &QTimer::timeout, this, &Inspector::save_notes);
    connect(notes_, &QPlainTextEdit::textChanged, &notes_timer_, qOverload<>(&QTimer::start));
    connect(tags_, &QLineEdit::editingFinished, this, &Inspector::save_tags);
    connect(style_, &QComboBox::activated, this,
            [this](int style) { backend_.actions().set_style(backend_.selected_runs(), style); });
    connect(&backend, &Backend::selection_changed, this, &Inspector::show_run);
    connect(&backend, &Backend::runs_changed, this, &Inspector::show_run);
}

Inspector::~Inspector() {
    save_tags();
    if (notes_timer_.isActive()) save_notes();
    tags_->disconnect(this);
}

void Inspector::show_run() {
    const auto* run = backend_.selected_run();
    const RunId id = run != nullptr ? run->id : 0;
    const auto annotations = run != nullptr ? run->annotations : Annotations();
    if (id != shown_ && notes_timer_.isActive()) save_notes();
    const bool is_other = std::exchange(shown_, id) != id;
    const auto earlier = std::exchange(stored_, annotations);
    setEnabled(run != nullptr);
    several_->setText(
        qt(tr_count("Tags and style apply to %1 run.", "Tags and style apply to %1 runs.",
                    std::ssize(backend_.selection()))));
    several_->setVisible(backend_.selection().size() > 1);
    // Do not overwrite text that the user is typing.
    if (is_other || (annotations.tags != earlier.tags && !tags_->isModified()))
        tags_->setText(qt(join(annotations.tags)));
    if (is_other ||
        (annotations.notes != earlier.notes && !notes_->hasFocus() && !notes_timer_.isActive())) {
        notes_->setPlainText(qt(annotations.notes));
        notes_timer_.stop();
    }
    if (is_other || annotations.style != earlier.style)
        style_->setCurrentIndex(int(annotations.style % style_count));

    facts_->show_facts(run != nullptr ? facts_of(*run, backend_.dataset(run->config.dataset))
                                      : FactList::Facts());
}

void Inspector::save_tags() {
    if (!tags_->isModified()) return;
    tags_->setModified(false);
    const auto typed = parse_tags(tags_->text().toStdString());
    std::vector<std::string> removed;
    std::vector<std::string> added;
    std::ranges::set_difference(stored_.tags, typed, std::back_inserter(removed));
    std::ranges::set_difference(typed, stored_.tags, std::back_inserter(added));
    backend_.actions().change_tags(backend_.selected_runs(), removed, added);
}

void Inspector::save_notes() {
    notes_timer_.stop();
    // Another workspace may have a run of the same number.
    if (backend_.run(shown_) != nullptr)
        backend_.actions().set_notes(shown_, notes_->toPlainText().toStdString());
}

}  // namespace edgewise::ui
