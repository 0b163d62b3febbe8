#pragma once

#include <QStackedWidget>
#include <vector>

#include "widgets/backend.h"

class QLabel;
class QPushButton;

namespace edgewise::ui {

class ParameterField;

/// A form with a field for every parameter, checked as it is edited.
class ExperimentPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ExperimentPage(Backend& backend);

    /// Replaces the user's choices. Empty settings leave the form as it is.
    void load(const Settings& settings);

signals:
    void import_wanted();
    void tuning_wanted(const Settings& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_content();
    QWidget* make_form();
    ParameterField& field(const std::string& key) const;

    void update_datasets();
    void validate();
    void show_plan(const Settings& settings, const DatasetInfo& dataset);

    Backend& backend_;
    std::vector<ParameterField*> fields_;
    /// The form's choices, as of the last time that they were all valid.
    Settings settings_;
    QLabel* plan_;
    QPushButton* copy_;
    QPushButton* tune_;
    QPushButton* train_;
};

}  // namespace edgewise::ui
