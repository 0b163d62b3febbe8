#pragma once

#include <QWidget>

#include "core/experiment/settings/grid.h"
#include "widgets/support/backend.h"

class QLabel;

namespace edgewise::ui {

class PipelineView;

/// What an experiment would do: how many runs, in how much memory, and each in words.
class ExperimentPlan : public QWidget {
    Q_OBJECT

public:
    struct Outcome {
        /// With the placement that each would get here. None if a dataset is yet to be imported.
        std::vector<Config> configs;
        /// The first one's, as it would be stored.
        Config first;
        std::int64_t runs = 0;
    };

    explicit ExperimentPlan(Backend& backend);

    /// Throws InputError, and then shows nothing new.
    Outcome show_grid(const Grid& grid);
    void show_fault(const QString& fault) { show_only("✕  " + fault); }
    void clear_dry_run();
    void add_dry_run_result(const QString& result);

private:
    void show_only(const QString& text);
    /// With what earlier tuning has found, and checked against this machine.
    Config checked_config(const Settings& settings, std::vector<std::string>& sentences) const;
    Config placed(Config config) const;

    Backend& backend_;
    QLabel* count_;
    QLabel* memory_;
    QLabel* dry_run_;
    QLabel* plan_;
    PipelineView* pipeline_;
};

}  // namespace edgewise::ui
