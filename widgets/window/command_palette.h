#pragma once

#include <QDialog>
#include <functional>
#include <vector>

class QLineEdit;
class QListWidget;
class QMenuBar;

namespace edgewise::ui {

/// Finds a command by some of its words, and performs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    struct Command {
        QString title;
        std::function<void()> perform;
    };

    CommandPalette(std::vector<Command> commands, QWidget* parent);

    /// These list the commands that are enabled now.
    static std::vector<Command> commands_of(const QMenuBar& menus);
    static std::vector<Command> buttons_of(const QWidget& page, const QString& page_title);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void show_matches();
    void perform_current();

    std::vector<Command> commands_;
    QLineEdit* query_;
    QListWidget* matches_;
};

}  // namespace edgewise::ui
