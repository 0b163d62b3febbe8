#pragma once

#include <QWidget>

#include "widgets/controls/parameter_fields.h"
#include "widgets/support/backend.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace edgewise::ui {

/// What to search and for how long, checked as it is edited.
class SearchForm : public QWidget {
    Q_OBJECT

public:
    explicit SearchForm(Backend& backend);

    void load(const Grid& grid);

private:
    QLayout* make_fields();
    SearchRequest entered_request() const;
    void validate();

    Backend& backend_;
    ParameterFields fields_{this, [this] { validate(); }};
    /// As of when the form was last valid.
    SearchRequest request_;
    QLineEdit* budget_;
    QLineEdit* trials_;
    QLineEdit* ranges_;
    QLabel* plan_;
    QPushButton* copy_;
    QPushButton* search_;
};

}  // namespace edgewise::ui
