#pragma once

#include <QStackedWidget>

#include "widgets/support/backend.h"
#include "widgets/tables/tables.h"

class QPushButton;
class QTableView;

namespace edgewise::ui {

class DatasetView;

class DatasetsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit DatasetsPage(Backend& backend);

signals:
    void import_wanted();
    void experiment_wanted(const Settings& settings);

private:
    QWidget* make_content();
    using Words = std::vector<std::string>;
    /// An entry of a button's menu, and the command that does the same.
    struct Offer {
        QString title;
        std::function<void()> perform;
        std::function<Words()> command;
    };

    QPushButton* make_menu_button(const QString& name, const QString& text,
                                  const std::vector<Offer>& offers);
    QPushButton* make_import_button();
    QPushButton* make_export_menu_button();
    QPushButton* make_fetch_button();
    QPushButton* make_generate_button(std::vector<Offer> offers = {});
    Offer renumbering();

    /// Empty if no dataset is selected.
    std::string selected_name() const;
    void update_table();
    void show_selected();
    void export_selected(const QString& title, const std::string& ending);
    void remove_selected();

    Backend& backend_;
    DatasetsModel* model_;
    QSortFilterProxyModel* sorted_;
    QTableView* table_;
    DatasetView* view_;
    /// The dataset to select as soon as it is listed.
    std::string awaited_;
};

}  // namespace edgewise::ui
