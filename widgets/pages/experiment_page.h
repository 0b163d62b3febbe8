#pragma once

#include <QStackedWidget>

#include "widgets/backend.h"
#include "widgets/pages/parameter_fields.h"

class QLabel;
class QPushButton;

namespace edgewise::ui {

class PipelineView;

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

    void update_datasets();
    void validate();
    void show_plan(const Settings& settings, const DatasetInfo& dataset);
    /// The configuration, with the placement that it would get here if that is known.
    Config show_placement(Config config, const DatasetInfo& dataset);

    Backend& backend_;
    ParameterFields fields_{this, [this] { validate(); }};
    /// The form's choices, as of the last time that they were all valid.
    Settings settings_;
    QLabel* plan_;
    PipelineView* pipeline_;
    QPushButton* copy_;
    QPushButton* tune_;
    QPushButton* train_;
};

}  // namespace edgewise::ui
