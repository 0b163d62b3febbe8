#pragma once

#include <QStackedWidget>

#include "widgets/controls/parameter_fields.h"
#include "widgets/support/backend.h"

class QPlainTextEdit;
class QPushButton;

namespace edgewise::ui {

class ExperimentPlan;
class SettingsForm;

/// One experiment, as a form with a field for every parameter and as TOML. An edit to either is
/// checked at once, and carried over to the other.
class ExperimentPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ExperimentPage(Backend& backend);

    /// Both replace the user's choices, which Undo brings back. Empty settings change nothing.
    void load(const Settings& settings);
    void open_file(const std::filesystem::path& file);
    /// Shows a setting's field, and gives it the focus.
    void focus_setting(const std::string& key);

signals:
    void import_wanted();
    void tuning_wanted(const Settings& settings);
    void search_wanted(const Grid& grid);
    /// The latest entry of the undo stack now holds what the user had entered.
    void draft_replaced();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All that the user has entered, with any faults.
    struct Draft {
        Grid fields;
        QString text;

        bool operator==(const Draft&) const = default;
    };

    Draft draft() const;
    void restore(const Draft& kept);
    void replace_draft(const std::function<void()>& replace);

    QWidget* make_content();

    QWidget* make_text_tab();

    void take_form();
    void take_text();
    void show_text(const std::string& text);
    void mark_text_line(int line);
    void plan();
    void refuse(const InputError& error);
    void enable_buttons();
    void start_dry_run();

    Backend& backend_;
    ParameterFields fields_{this, [this] { take_form(); }};
    /// The grid when each of its values was last valid individually.
    Grid grid_;
    bool is_valid_ = false;
    bool is_readable_ = true;
    bool is_dry_running_ = false;
    bool is_writing_text_ = false;
    SettingsForm* form_ = nullptr;
    QPlainTextEdit* text_;
    ExperimentPlan* plan_;
    QPushButton* copy_;
    QPushButton* tune_;
    QPushButton* search_;
    QPushButton* dry_run_;
    QPushButton* train_;
};

}  // namespace edgewise::ui
