#pragma once

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>

#include "widgets/support/latest_task.h"

namespace edgewise::ui {

class RowListModel;

/// A table of any length, which is searched and sorted in the background.
class LongTable : public QWidget {
    Q_OBJECT

public:
    struct Query {
        std::string text;
        /// The column to sort by.
        std::optional<std::size_t> order;
        bool is_descending = false;
    };
    struct Source {
        std::vector<std::string> headings = {};
        std::function<std::string(NodeId row, std::size_t column)> cell = {};
        /// Called on a worker thread.
        std::function<std::vector<NodeId>(const Query&, const Progress&)> find = {};
    };

    /// The search field and the count are called NAME_search and NAME_count.
    LongTable(Backend& backend, const QString& name, const QString& accessible_name,
              const QString& search_hint);

    QTableView* view() const { return view_; }
    /// More controls may go after the search field, which is the first.
    QHBoxLayout* controls() const { return controls_; }

    void show_source(Source source);
    /// Keeps the rows on show until the new ones have been found.
    void refine(decltype(Source::find) find);
    std::optional<NodeId> current_row() const;

signals:
    void chosen(NodeId row);
    void activated(NodeId row);
    /// A search has ended.
    void filled();

private:
    void search();

    RowListModel* model_;
    QTableView* view_;
    QLineEdit* search_;
    QLabel* count_;
    QHBoxLayout* controls_;
    QTimer typing_;
    LatestTask task_;
};

}  // namespace edgewise::ui
