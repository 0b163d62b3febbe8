#include "widgets/controls/value_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include "widgets/controls/controls.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

ValueEditor::ValueEditor(const Parameter& parameter, const QString& name) {
    if (parameter.is_switch()) {
        setParent(switch_ = new QCheckBox);
        connect(switch_, &QCheckBox::clicked, this,
                [this](bool on) { emit edited(on ? "true" : "false"); });
    } else if (!parameter.choices.empty() || parameter.key == "dataset") {
        setParent(list_ = new QComboBox);
        connect(list_, &QComboBox::textActivated, this,
                [this](const QString& text) { emit edited(text.toStdString()); });
    } else {
        setParent(line_ = new QLineEdit);
        connect(line_, &QLineEdit::textEdited, this, [this](const QString& text) {
            emit edited(text.isEmpty() ? std::nullopt : std::optional(text.toStdString()));
        });
    }
    auto* editor = widget();
    editor->setObjectName(name);
    editor->setAccessibleName(qt(parameter.label));
    editor->setAccessibleDescription(qt(parameter.help));
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->setMinimumWidth(lines(editor, 5));
    editor->setToolTip(parameter_tip(parameter));
}

void ValueEditor::show_value(const std::optional<std::string>& value,
                             const std::string& preset_value,
                             const std::vector<std::string>& options) {
    const auto shown = qt(value.value_or(preset_value));
    if (switch_ != nullptr) switch_->setChecked(shown == "true");
    if (list_ != nullptr) {
        QStringList texts;
        for (const auto& option : options) texts << qt(option);
        // A file may name a dataset that has not been imported yet.
        if (!shown.isEmpty() && !texts.contains(shown)) texts << shown;
        if (std::exchange(options_, texts) != texts) {
            list_->clear();
            list_->addItems(texts);
        }
        list_->setCurrentIndex(list_->findText(shown));
    }
    if (line_ != nullptr) {
        line_->setPlaceholderText(qt(preset_value));
        // Setting the same text again would move the cursor of someone who is typing.
        if (const auto typed = qt(value.value_or("")); typed != line_->text())
            line_->setText(typed);
    }
}

QString parameter_tip(const Parameter& parameter) {
    return QString("<b>%1</b><br>%2").arg(qt(parameter.flag()), qt(parameter.help).toHtmlEscaped());
}

}  // namespace edgewise::ui
