#include "widgets/controls/value_editor.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QRegularExpression>

#include "core/experiment/catalogue/own_model.h"
#include "widgets/controls/controls.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

/// It only reads the file, since picking a model must not run its code.
QStringList classes_in(const QString& path) {
    constexpr qint64 most_bytes = 4 << 20;
    QFile file(path);
    const auto source =
        QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.read(most_bytes) : QByteArray());
    const QRegularExpression definition(
        R"(^class\s+(\w+)\s*\()",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const auto& match : definition.globalMatch(source)) names << match.captured(1);
    return names;
}

/// Its placeholder is the value that applies, so it is as dark as any other.
template <class Editor>
class WithPreset : public Editor {
protected:
    void paintEvent(QPaintEvent* event) override {
        const auto ink = QApplication::palette().color(
            this->isEnabled() && !this->hasFocus() ? QPalette::Text : QPalette::PlaceholderText);
        if (this->palette().color(QPalette::PlaceholderText) != ink) {
            QPalette own;
            own.setColor(QPalette::PlaceholderText, ink);
            this->setPalette(own);
        }
        Editor::paintEvent(event);
    }
};

}  // namespace

ValueEditor::ValueEditor(const Parameter& parameter, const QString& name) {
    if (parameter.is_switch()) {
        setParent(switch_ = new QCheckBox);
        connect(switch_, &QCheckBox::clicked, this,
                [this](bool on) { emit edited(on ? "true" : "false"); });
    } else if (!parameter.choices.empty() || parameter.key == "dataset") {
        setParent(list_ = new WithPreset<QComboBox>);
        if (parameter.key == "model") own_model_entry_ = tr("Your own model…");
        connect(list_, &QComboBox::textActivated, this, [this](const QString& text) {
            text == own_model_entry_ ? pick_own_model() : emit edited(text.toStdString());
        });
    } else {
        setParent(line_ = new WithPreset<QLineEdit>);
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
                             const std::vector<std::string>& options,
                             const QString& without_value) {
    const auto& shown = shown_ = qt(value.value_or(preset_value));
    if (switch_ != nullptr) switch_->setChecked(shown == "true");
    if (list_ != nullptr) {
        QStringList texts;
        for (const auto& option : options) texts << qt(option);
        // A file may name a dataset that has not been imported yet.
        if (!shown.isEmpty() && !texts.contains(shown)) texts << shown;
        if (!own_model_entry_.isEmpty()) texts << own_model_entry_;
        if (std::exchange(options_, texts) != texts) {
            list_->clear();
            list_->addItems(texts);
        }
        list_->setPlaceholderText(without_value);
        list_->setCurrentIndex(list_->findText(shown));
    }
    if (line_ != nullptr) {
        line_->setPlaceholderText(preset_value.empty() ? without_value : qt(preset_value));
        // Setting the same text again would move the cursor of someone who is typing.
        if (const auto typed = qt(value.value_or("")); typed != line_->text())
            line_->setText(typed);
    }
}

void ValueEditor::pick_own_model() {
    list_->setCurrentIndex(list_->findText(shown_));
    const auto file = QFileDialog::getOpenFileName(list_, own_model_entry_, {}, "*.py");
    if (file.isEmpty()) return;
    const auto classes = classes_in(file);
    bool is_chosen = true;
    const auto name = classes.size() == 1 ? classes.front()
                                          : QInputDialog::getItem(
                                                list_, own_model_entry_, tr("The model's class:"),
                                                classes, int(classes.size()) - 1, true, &is_chosen);
    if (is_chosen) emit edited(OwnModelName{file.toStdString(), name.toStdString()}.text());
}

QString parameter_tip(const Parameter& parameter) {
    return QString("<b>%1</b><br>%2").arg(qt(parameter.flag()), qt(parameter.help).toHtmlEscaped());
}

}  // namespace edgewise::ui
