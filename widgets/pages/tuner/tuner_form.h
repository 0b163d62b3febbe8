#pragma once

#include <QWidget>

#include "widgets/controls/parameter_fields.h"
#include "widgets/support/backend.h"

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace edgewise::ui {

/// What to tune, the search space and the budget, checked as they are edited.
class TunerForm : public QWidget {
    Q_OBJECT

public:
    explicit TunerForm(Backend& backend);

    /// Settings that have no field here are kept, and named beside the title.
    void load(const Settings& settings);

private:
    struct AxisField {
        std::string key;
        QLabel* label;
        QLineEdit* values;
    };

    QGridLayout* make_fields();
    Settings entered_settings() const;
    void validate();
    void show_plan(const Settings& settings, const DatasetInfo& dataset);

    Backend& backend_;
    ParameterFields fields_{this, [this] { validate(); }};
    std::vector<AxisField> axes_;
    Settings others_;
    /// The settings when the form was last valid.
    Settings settings_;
    QLabel* plan_;
    QPushButton* drop_others_;
    QPushButton* copy_;
    QPushButton* tune_;
};

}  // namespace edgewise::ui
