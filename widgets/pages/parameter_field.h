#pragma once

#include <QWidget>
#include <optional>

#include "core/experiment/parameter.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace edgewise::ui {

/// The editor of one parameter. Until the user chooses a value, it shows the preset's.
class ParameterField : public QWidget {
    Q_OBJECT

public:
    explicit ParameterField(const Parameter& parameter);

    const Parameter& parameter() const { return parameter_; }
    QLabel* label() const { return label_; }

    const std::optional<std::string>& choice() const { return choice_; }
    /// None of these emits `edited`.
    void set_choice(const std::optional<std::string>& choice);
    void set_preset_value(const std::string& text);
    void set_options(const std::vector<std::string>& options);
    void set_at_fault(bool at_fault);

signals:
    void edited();

private:
    QWidget* make_editor();
    void choose(const std::optional<std::string>& choice);
    void show_value();

    const Parameter& parameter_;
    std::optional<std::string> choice_;
    std::string preset_value_;

    QLabel* label_;
    QToolButton* reset_;
    /// Exactly one of these three exists.
    QCheckBox* switch_ = nullptr;
    QComboBox* list_ = nullptr;
    QLineEdit* line_ = nullptr;
};

}  // namespace edgewise::ui
