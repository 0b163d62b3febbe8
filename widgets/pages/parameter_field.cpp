#include "widgets/pages/parameter_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "widgets/controls.h"
#include "widgets/plots/colors.h"
#include "widgets/text.h"

namespace edgewise::ui {

ParameterField::ParameterField(const Parameter& parameter)
    : parameter_(parameter), label_(plain_label(qt(parameter.label))), reset_(new QToolButton) {
    auto* editor = make_editor();
    editor->setObjectName(qt(parameter.key));
    editor->setAccessibleName(qt(parameter.label));
    editor->setAccessibleDescription(qt(parameter.help));
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->setMinimumWidth(lines(this, 5));
    const auto tip =
        QString("<b>%1</b><br>%2").arg(qt(parameter.flag()), qt(parameter.help).toHtmlEscaped());
    editor->setToolTip(tip);
    label_->setToolTip(tip);
    label_->setBuddy(editor);

    reset_->setObjectName("reset_" + qt(parameter.key));
    reset_->setText("↺");
    reset_->setToolTip(tr("Back to the preset's value"));
    reset_->setAccessibleName(tr("Reset %1").arg(qt(parameter.label)));
    reset_->setAutoRaise(true);
    auto keeps_its_place = reset_->sizePolicy();
    keeps_its_place.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keeps_its_place);
    connect(reset_, &QToolButton::clicked, this, [this] { choose(std::nullopt); });

    setLayout(row_of({editor, reset_}));
    layout()->setContentsMargins({});
    layout()->setSpacing(0);
    show_value();
}

QWidget* ParameterField::make_editor() {
    if (parameter_.is_switch()) {
        switch_ = new QCheckBox;
        connect(switch_, &QCheckBox::clicked, this,
                [this](bool on) { choose(on ? "true" : "false"); });
        return switch_;
    }
    if (!parameter_.choices.empty() || parameter_.key == "dataset") {
        list_ = new QComboBox;
        set_options(parameter_.choices);
        connect(list_, &QComboBox::textActivated, this,
                [this](const QString& text) { choose(text.toStdString()); });
        return list_;
    }
    line_ = new QLineEdit;
    connect(line_, &QLineEdit::textEdited, this, [this](const QString& text) {
        choose(text.isEmpty() ? std::nullopt : std::optional(text.toStdString()));
    });
    return line_;
}

void ParameterField::choose(const std::optional<std::string>& choice) {
    set_choice(choice);
    emit edited();
}

void ParameterField::set_choice(const std::optional<std::string>& choice) {
    choice_ = choice;
    show_value();
}

void ParameterField::set_preset_value(const std::string& text) {
    preset_value_ = text;
    show_value();
}

void ParameterField::set_options(const std::vector<std::string>& options) {
    list_->clear();
    for (const auto& option : options) list_->addItem(qt(option));
}

void ParameterField::set_at_fault(bool at_fault) {
    QPalette marked;
    if (at_fault) marked.setColor(QPalette::Window, colors::faded(colors::vermilion, 0.25));
    label_->setPalette(marked);
    label_->setAutoFillBackground(at_fault);
}

void ParameterField::show_value() {
    const auto value = qt(choice_.value_or(preset_value_));
    if (switch_ != nullptr) switch_->setChecked(value == "true");
    if (list_ != nullptr) list_->setCurrentIndex(list_->findText(value));
    if (line_ != nullptr) {
        line_->setPlaceholderText(qt(preset_value_));
        // Setting the same text again would move the cursor of someone who is typing.
        if (const auto typed = qt(choice_.value_or("")); typed != line_->text())
            line_->setText(typed);
    }
    auto weight = label_->font();
    weight.setBold(choice_.has_value());
    label_->setFont(weight);
    // The dataset has no default to go back to.
    reset_->setVisible(choice_ && parameter_.key != "dataset");
}

}  // namespace edgewise::ui
