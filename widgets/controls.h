#pragma once

#include <QBoxLayout>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

class QDropEvent;
class QTableView;

// Small pieces that several pages are made of.
namespace edgewise::ui {

/// `name` is the object name, by which tests and accessibility tools find it.
QPushButton* make_button(const QString& name, const QString& text, const QObject* receiver,
                         std::function<void()> action);

/// Puts the text that `command` returns on the clipboard.
QPushButton* make_copy_command_button(const QObject* receiver,
                                      std::function<std::string()> command);

/// A null widget stands for stretchable space.
QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets);

/// One whole row is selected at a time.
QTableView* make_table_view(const QString& name, const QString& accessible_name,
                            QAbstractItemModel* model);

/// What an empty page shows: a sentence, and the buttons for the next step.
QWidget* make_empty_page(const QString& text, std::initializer_list<QWidget*> buttons);

/// The local files and folders among what was dropped.
QStringList dropped_paths(const QDropEvent& event);

/// Sizes in lines of text, so that they follow the font and the screen.
int lines(const QWidget* widget, double count);

/// Leaves room on both sides of a cell's text.
class PaddedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
        return "  " + value.toString() + "  ";
    }
};

/// Labels with their values, in two columns.
class FactList : public QTreeWidget {
public:
    using Facts = std::vector<std::pair<std::string, std::string>>;

    explicit FactList(const QString& accessible_name);
    /// Leaves the selection and scroll position alone if nothing has changed.
    void show_facts(const Facts& facts);

private:
    Facts facts_;
};

}  // namespace edgewise::ui
