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
        /// Each has the placement that it would get on this machine. Empty if a dataset is not
        /// imported yet.
        std::vector<Config> configs;
        /// The first run's configuration, as it would be stored.
        Config first;
        std::int64_t runs = 0;
    };

    explicit ExperimentPlan(Backend& backend);

    /// Throws InputError, and then leaves the display unchanged.
    Outcome show_grid(const Grid& grid);
    void show_fault(const QString& fault) { show_only("✕  " + fault); }
    void clear_dry_run();
    void add_dry_run_result(const QString& result);

private:
    void show_only(const QString& text);
    /// Applies what earlier tuning has found, and checks the result against this machine.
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
