#pragma once

#include <QWidget>
#include <optional>

#include "core/experiment/settings/parameter.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace edgewise::ui {

/// One value of a parameter: a check box, a list or a line of text.
class ValueEditor : public QObject {
    Q_OBJECT

public:
    /// The editor is owned by the widget that it creates.
    ValueEditor(const Parameter& parameter, const QString& name);

    QWidget* widget() const { return static_cast<QWidget*>(parent()); }
    /// Shows `preset_value` if `value` is empty, and `without_value` if that is empty too.
    void show_value(const std::optional<std::string>& value, const std::string& preset_value,
                    const std::vector<std::string>& options, const QString& without_value);

signals:
    /// Empty when the text has been cleared.
    void edited(const std::optional<std::string>& value);

private:
    /// Asks for a Python file and one of its classes.
    void pick_own_model();

    /// Exactly one of these three exists.
    QCheckBox* switch_ = nullptr;
    QComboBox* list_ = nullptr;
    QLineEdit* line_ = nullptr;
    QStringList options_;
    /// The last entry of the list of models. Empty for other parameters.
    QString own_model_entry_;
    QString shown_;
};

/// A tool tip with the parameter's flag and help text.
QString parameter_tip(const Parameter& parameter);

}  // namespace edgewise::ui
