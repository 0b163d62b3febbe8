#include "widgets/window/log_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "widgets/support/text.h"

namespace edgewise::ui {

LogPanel::LogPanel(const Backend& backend)
    : backend_(backend),
      rank_(make_list("log_rank", tr("Whose lines are shown"), {tr("all ranks")})),
      filter_(new QLineEdit),
      text_(new QPlainTextEdit) {
    text_->setObjectName("log");
    text_->setAccessibleName(tr("Log of the run"));
    text_->setReadOnly(true);
    text_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    filter_->setObjectName("log_filter");
    filter_->setAccessibleName(tr("Filter the log"));
    filter_->setPlaceholderText(filter_->accessibleName());
    filter_->setMaximumWidth(lines(this, 8));
    auto* controls = new QVBoxLayout;
    controls->setSpacing(2);
    controls->addWidget(rank_);
    controls->addWidget(filter_);
    controls->addStretch();
    auto* layout = row_of({text_});
    layout->insertLayout(0, controls);
    layout->setContentsMargins(lines(this, 0.3), 0, 0, 0);
    setLayout(layout);

    connect(&backend, &Backend::history_cleared, this, [this] {
        while (rank_->count() > 1) rank_->removeItem(1);
        text_->clear();
    });
    connect(&backend, &Backend::history_grew, this,
            [this](const History& news) { append_lines(news.log); });
    connect(rank_, &QComboBox::activated, this, &LogPanel::refill);
    connect(filter_, &QLineEdit::textChanged, this, &LogPanel::refill);
}

void LogPanel::refill() {
    text_->clear();
    append_lines(backend_.history().log);
}

void LogPanel::append_lines(std::span<const LogRecord> log) {
    const std::map<std::string, QString> marks{{"warning", "⚠"}, {"error", "✕"}, {"output", "›"}};
    QStringList shown;
    for (const auto& line : log) {
        const auto rank = line.rank.value_or(-1);
        while (rank >= rank_->count() - 1) rank_->addItem(tr("rank %1").arg(rank_->count() - 1));
        if (rank_->currentIndex() > 0 && rank != rank_->currentIndex() - 1) continue;
        QStringList parts{qt(fixed(line.time, 1) + " s")};
        if (rank >= 0) parts << tr("rank %1").arg(rank);
        if (marks.contains(line.level)) parts << marks.at(line.level);
        const auto text =
            (parts << (line.level == "output" ? qt(line.text) : message_text(line.message())))
                .join("  ");
        if (text.contains(filter_->text(), Qt::CaseInsensitive)) shown << text;
    }
    if (!shown.isEmpty()) text_->appendPlainText(shown.join('\n'));
}

}  // namespace edgewise::ui
