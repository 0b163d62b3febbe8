#pragma once

#include <QCheckBox>
#include <QStackedWidget>
#include <QTabWidget>

#include "widgets/controls/run_chooser.h"
#include "widgets/pages/results/result_tab.h"
#include "widgets/tables/long_table.h"

namespace edgewise::ui {

class MapTab;
class WhyTab;

/// Where a run is right and wrong, and why: views of its answers, above the table of all of them.
class ResultsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ResultsPage(Backend& backend);

signals:
    void experiment_wanted(const Settings& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_content();
    QWidget* make_waiting_view();
    void add_tabs();

    void follow_run();
    void load();
    void wait_with(const QString& message, const QString& button = {});
    void take(const Subject& subject);
    void choose_part();
    void narrow_to(const Shared<Rows>& rows, const QString& description);
    void ask_why();
    void save_report();
    std::vector<std::string> report_command() const;

    Backend& backend_;
    RunChooser* runs_;
    QLabel* summary_;
    QComboBox* part_;
    QPushButton* save_;
    QPushButton* why_button_;
    QStackedWidget* body_;
    QLabel* waiting_text_;
    QPushButton* load_;
    QTabWidget* tabs_;
    MapTab* map_;
    WhyTab* why_;
    LongTable* table_;
    QCheckBox* only_mistakes_;
    QPushButton* narrowing_;

    LatestTask task_;
    /// What tells whether the shown results are still the chosen run's.
    std::tuple<std::filesystem::path, RunId, std::int64_t, bool> followed_;
    Subject subject_;
    Shared<Rows> narrowed_;
    QString narrowed_to_;
};

}  // namespace edgewise::ui
