#pragma once

#include <QStackedWidget>

#include "widgets/support/backend.h"
#include "widgets/tables/tables.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTableView;

namespace edgewise::ui {

class PartitionPlots;

/// Partitioners side by side, on one dataset.
class PartitionsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit PartitionsPage(Backend& backend);

signals:
    void import_wanted();
    void experiment_wanted(const Settings& settings);

private:
    QWidget* make_content();
    QLayout* make_form();
    QWidget* make_results();

    void update_datasets();
    void update_form();
    void compare();
    void add_result(const PartitionQuality& quality);
    void show_selected();
    void write_selected();

    Backend& backend_;
    QComboBox* dataset_;
    QSpinBox* parts_;
    QCheckBox* balance_training_;
    QCheckBox* balance_edges_;
    std::vector<QCheckBox*> methods_;
    QPushButton* compare_;
    bool is_comparing_ = false;

    /// The dataset and request behind the results. The form may have changed since.
    std::string compared_dataset_;
    PartitionRequest compared_;
    std::vector<PartitionQuality> results_;
    PartitionersModel* model_;
    QTableView* table_;
    QLabel* caption_;
    PartitionPlots* plots_;
    QStackedWidget* lower_;
};

}  // namespace edgewise::ui
