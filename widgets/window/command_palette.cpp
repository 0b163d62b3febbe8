#include "widgets/window/command_palette.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>

#include "widgets/controls/controls.h"

namespace edgewise::ui {
namespace {

QString without_mnemonic(QString text) {
    static const QRegularExpression mark(R"(\(&\w\)|&)");
    return text.remove(mark);
}

void gather(const QList<QAction*>& actions, const QString& path,
            std::vector<CommandPalette::Command>& commands) {
    for (auto* action : actions) {
        if (action->isSeparator() || !action->isEnabled()) continue;
        const auto title = path + without_mnemonic(action->text());
        if (action->menu() != nullptr) {
            gather(action->menu()->actions(), title + " › ", commands);
            continue;
        }
        const auto key = action->shortcut().toString(QKeySequence::NativeText);
        commands.push_back(
            {key.isEmpty() ? title : title + "    " + key, [guard = QPointer(action)] {
                 if (guard) guard->trigger();
             }});
    }
}

}  // namespace

CommandPalette::CommandPalette(std::vector<Command> commands, QWidget* parent)
    : QDialog(parent),
      commands_(std::move(commands)),
      query_(new QLineEdit),
      matches_(new QListWidget) {
    setWindowTitle(tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    query_->setObjectName("command_query");
    query_->setPlaceholderText(tr("A command, page, setting, dataset or run"));
    query_->setAccessibleName(query_->placeholderText());
    matches_->setObjectName("command_matches");
    matches_->setAccessibleName(windowTitle());
    matches_->setFocusPolicy(Qt::NoFocus);
    matches_->setSpacing(lines(this, 0.1));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(query_);
    layout->addWidget(matches_);
    resize(lines(this, 34), lines(this, 24));
    connect(query_, &QLineEdit::textChanged, this, &CommandPalette::show_matches);
    connect(matches_, &QListWidget::itemClicked, this, &CommandPalette::perform_current);
    show_matches();
}

std::vector<CommandPalette::Command> CommandPalette::commands_of(const QMenuBar& menus) {
    std::vector<Command> commands;
    gather(menus.actions(), {}, commands);
    return commands;
}

std::vector<CommandPalette::Command> CommandPalette::buttons_of(const QWidget& page,
                                                                const QString& page_title) {
    std::vector<Command> commands;
    for (auto* button : page.findChildren<QPushButton*>()) {
        if (!button->isVisible() || !button->isEnabled()) continue;
        const auto title = page_title + " › " + without_mnemonic(button->text());
        if (button->menu() != nullptr) {
            emit button->menu()->aboutToShow();
            gather(button->menu()->actions(), title + " › ", commands);
        } else {
            commands.push_back({title, [guard = QPointer(button)] {
                                    if (guard && guard->isVisible()) guard->click();
                                }});
        }
    }
    return commands;
}

void CommandPalette::show_matches() {
    constexpr int most_matches = 100;
    const auto words = query_->text().split(' ', Qt::SkipEmptyParts);
    matches_->clear();
    for (int index = 0; index < std::ssize(commands_) && matches_->count() < most_matches;
         ++index) {
        const auto& title = commands_[index].title;
        if (std::ranges::all_of(
                words, [&](const auto& word) { return title.contains(word, Qt::CaseInsensitive); }))
            (new QListWidgetItem(title, matches_))->setData(Qt::UserRole, index);
    }
    matches_->setCurrentRow(0);
}

void CommandPalette::perform_current() {
    const auto* item = matches_->currentItem();
    if (item == nullptr) return;
    const auto perform = commands_.at(item->data(Qt::UserRole).toInt()).perform;
    accept();
    perform();
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        perform_current();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && matches_->count() > 0) {
        matches_->setCurrentRow(std::clamp(matches_->currentRow() + (key == Qt::Key_Up ? -1 : 1), 0,
                                           matches_->count() - 1));
    } else {
        QDialog::keyPressEvent(event);
    }
}

}  // namespace edgewise::ui
