#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QTreeWidget>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

class QCheckBox;
class QComboBox;
class QDropEvent;
class QSplitter;
class QTableView;

// Small pieces that several pages are made of.
namespace edgewise::ui {

/// A label that never takes its text for HTML, so it may show names from users' files.
QLabel* plain_label(const QString& text = {});
/// A `plain_label` that is wrapped and selectable. A text that starts with ✕ or ⚠ is highlighted.
QLabel* paragraph(const QString& text = {});
/// The steps of the one scale of type.
enum class TextSize : std::uint8_t { Body, Section, Title, Display };
QLabel* heading(const QString& text, TextSize size = TextSize::Title);

/// Unlike Qt 6.4's own, it does not undo the new layout that the call before it asked for.
void set_tab_visible(QTabWidget& tabs, int index, bool is_visible);

/// `name` is the object name, by which tests and accessibility tools find it.
QPushButton* make_button(const QString& name, const QString& text, const QObject* receiver,
                         std::function<void()> action);

/// Puts the text that `command` returns on the clipboard.
QPushButton* make_copy_command_button(const QObject* receiver,
                                      std::function<std::string()> command);

/// The button's shortcut is Ctrl+E.
QPushButton* make_export_button(const QString& name, const QObject* receiver,
                                std::function<void()> action);

/// A drop-down list that needs no label: its accessible name is also its tool tip.
QComboBox* make_list(const QString& name, const QString& accessible_name,
                     const QStringList& options = {});
QCheckBox* make_check_box(const QString& name, const QString& text, bool checked = false);
/// The shortcut survives changes of the button's text, and is named in the tool tip.
void set_shortcut(QAbstractButton* button, const QKeySequence& key);

/// Makes it the page's main action, which stands at the top right and has the key Ctrl+Return.
QPushButton* as_primary(QPushButton* button);

/// A right click on the view offers those of the buttons that are enabled.
void offer_in_context_menu(QAbstractItemView* view, const QList<QPushButton*>& buttons);

/// A row of controls above a widget that takes the spare room.
QWidget* stack_of(QLayout* controls, QWidget* main);

/// A null widget stands for stretchable space.
QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets);

/// A page's first row. `summary` follows the title, and takes the room that the controls leave.
QHBoxLayout* title_row(const QWidget* page, const QString& title, QWidget* summary,
                       std::initializer_list<QWidget*> controls);

/// One whole row is selected at a time. Ctrl+C copies the selection, with tabs between cells.
QTableView* make_table_view(const QString& name, const QString& accessible_name,
                            QAbstractItemModel* model);

/// The initial sizes are in lines of text. The user's changes are remembered.
QSplitter* make_splitter(const QString& name, Qt::Orientation orientation,
                         std::initializer_list<std::pair<QWidget*, double>> parts);

/// A page with a form on top, and what the form starts below a rule.
QWidget* form_above(QWidget* form, QWidget* results);

/// What an empty page shows: an icon, a few sentences, and the buttons for the next step.
QWidget* make_empty_page(const QString& icon, const QString& text,
                         std::initializer_list<QWidget*> buttons);

/// Asks for confirmation, in plain text, before a permanent deletion. The default button is Cancel.
bool confirm_removal(QWidget* parent, const QString& title, const QString& text);

/// The local files and folders among what was dropped.
QStringList dropped_paths(const QDropEvent& event);

/// Sizes in lines of text, so that they follow the font and the screen.
int lines(const QWidget* widget, double count);

/// Leaves room on both sides of a cell's text, and colours a state by its symbol.
class PaddedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
        return "  " + value.toString() + "  ";
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

/// One line of plain text, which is elided if it lacks room. The tool tip has the whole text.
class ElidingLabel : public QLabel {
public:
    explicit ElidingLabel(const QString& name);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// Labels with their values, in two columns.
class FactList : public QTreeWidget {
public:
    using Facts = std::vector<std::pair<std::string, std::string>>;

    explicit FactList(const QString& accessible_name);
    /// Leaves the selection and scroll position alone if nothing has changed.
    /// A fact without a label is the heading of those after it.
    void show_facts(const Facts& facts);

private:
    Facts facts_;
};

}  // namespace edgewise::ui
