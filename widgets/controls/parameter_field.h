#pragma once

#include "widgets/controls/value_editor.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace edgewise::ui {

/// The editor of one parameter. It shows the preset's value until the user chooses another.
class ParameterField : public QWidget {
    Q_OBJECT

public:
    /// In a grid's form, a field takes several values and shows its own errors.
    enum class Form : std::uint8_t { Plain, Grid };

    ParameterField(const Parameter& parameter, Form form);

    const Parameter& parameter() const { return parameter_; }
    QLabel* label() const { return label_; }

    /// The user's values, as they were typed.
    std::vector<std::string> choices() const;
    /// None of these emits `edited`.
    void set_choices(const std::vector<std::string>& choices);
    void show_preset_value(const Config& config);
    void set_options(const std::vector<std::string>& options);
    /// An empty text clears the error.
    void set_fault(const QString& fault);

signals:
    void edited();

private:
    struct Row {
        ValueEditor* editor;
        /// This button resets the first row, and removes any other row.
        QToolButton* clear;
        std::optional<std::string> value = {};
    };

    QToolButton* make_tool(const QString& icon, const QString& name, const QString& text);
    void add_row();
    void resize_rows(std::size_t count);
    void clear_row(std::size_t row);
    void add_value();
    void show_values();

    const Parameter& parameter_;
    Form form_;
    std::vector<Row> rows_;
    std::string preset_value_;
    /// Whether a recipe race may yet replace the preset's value.
    bool awaits_race_ = false;
    std::vector<std::string> options_;

    QLabel* label_;
    QGridLayout* grid_;
    QLabel* fault_;
};

}  // namespace edgewise::ui
