#pragma once

#include <QWidget>

#include "widgets/support/backend.h"

namespace edgewise::ui {

/// What an empty workspace shows.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(Backend& backend);

signals:
    void import_wanted();
    void workspace_wanted();
};

}  // namespace edgewise::ui
