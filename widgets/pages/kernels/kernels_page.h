#pragma once

#include <QWidget>

#include "widgets/support/backend.h"

namespace edgewise::ui {

/// A benchmark's form, beside the results of all that have run.
class KernelsPage : public QWidget {
    Q_OBJECT

public:
    explicit KernelsPage(Backend& backend);

signals:
    void import_wanted();
    void experiment_wanted(const Settings& settings);
};

}  // namespace edgewise::ui
