#pragma once

#include <QStackedWidget>

#include "widgets/support/backend.h"

namespace edgewise::ui {

class SearchForm;

/// Starts a search for the best model, and shows how it goes.
class SearchPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit SearchPage(Backend& backend);

    /// Single values are fixed, and lists are varied.
    void load(const Grid& grid);

signals:
    void import_wanted();
    void runs_wanted();

private:
    SearchForm* form_;
};

}  // namespace edgewise::ui
