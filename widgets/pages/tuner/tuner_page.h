#pragma once

#include <QStackedWidget>

#include "widgets/support/backend.h"

namespace edgewise::ui {

class TunerForm;

/// Starts a search, and shows how it goes.
class TunerPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit TunerPage(Backend& backend);

    void load(const Settings& settings);

signals:
    void import_wanted();

private:
    TunerForm* form_;
};

}  // namespace edgewise::ui
