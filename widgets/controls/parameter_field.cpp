#include "widgets/controls/parameter_field.h"

#include <QGridLayout>
#include <QToolButton>

#include "widgets/controls/controls.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"
#include "widgets/support/theme.h"

namespace edgewise::ui {

ParameterField::ParameterField(const Parameter& parameter, Form form)
    : parameter_(parameter),
      form_(form),
      options_(parameter.is_switch() ? std::vector<std::string>{"false", "true"}
                                     : parameter.choices),
      label_(plain_label(qt(parameter.label))),
      grid_(new QGridLayout),
      fault_(paragraph()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(grid_);
    layout->addWidget(fault_);
    grid_->setHorizontalSpacing(0);
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(0, 1);
    fault_->setObjectName(qt("fault_" + parameter.key));
    fault_->hide();
    add_row();
    label_->setToolTip(parameter_tip(parameter));
    label_->setBuddy(rows_.front().editor->widget());
    if (form == Form::Grid) {
        auto* add = make_tool("add", qt("add_" + parameter.key),
                              tr("Add a value for %1").arg(qt(parameter.label)));
        grid_->addWidget(add, 0, 2);
        // Seeds and splits already stand for several runs, and the arguments list their own values.
        add->setVisible(!is_one_of(parameter.key, {"seeds", "splits", "arg"}));
        connect(add, &QToolButton::clicked, this, &ParameterField::add_value);
    }
    show_values();
}

QToolButton* ParameterField::make_tool(const QString& icon, const QString& name,
                                       const QString& text) {
    auto* tool = new QToolButton(this);
    tool->setObjectName(name);
    tool->setIcon(themed_icon(icon));
    tool->setToolTip(text);
    tool->setAccessibleName(text);
    tool->setAutoRaise(true);
    auto keeps_its_place = tool->sizePolicy();
    keeps_its_place.setRetainSizeWhenHidden(true);
    tool->setSizePolicy(keeps_its_place);
    return tool;
}

void ParameterField::add_row() {
    const auto row = rows_.size();
    const auto name = qt(row == 0 ? parameter_.key : parameter_.key + "_" + to_text(row + 1));
    const auto& added = rows_.emplace_back(
        Row{new ValueEditor(parameter_, name),
            row == 0 ? make_tool("reset", "reset_" + name, tr("Reset %1").arg(qt(parameter_.label)))
                     : make_tool("remove", "remove_" + name, tr("Remove this value"))});
    grid_->addWidget(added.editor->widget(), int(row), 0);
    grid_->addWidget(added.clear, int(row), 1);
    if (row > 0) {
        added.editor->widget()->show();
        added.clear->show();
        setTabOrder(rows_[row - 1].clear, added.editor->widget());
    }
    setTabOrder(added.editor->widget(), added.clear);
    connect(added.clear, &QToolButton::clicked, this, [this, row] { clear_row(row); });
    connect(added.editor, &ValueEditor::edited, this, [this, row](const auto& value) {
        rows_.at(row).value = value;
        show_values();
        emit edited();
    });
}

void ParameterField::resize_rows(std::size_t count) {
    while (rows_.size() < count) add_row();
    for (; rows_.size() > std::max<std::size_t>(count, 1); rows_.pop_back()) {
        for (QWidget* widget :
             {rows_.back().editor->widget(), static_cast<QWidget*>(rows_.back().clear)}) {
            grid_->removeWidget(widget);
            widget->hide();
            widget->deleteLater();
        }
    }
}

void ParameterField::clear_row(std::size_t row) {
    rows_.at(row).value.reset();
    set_choices(row == 0 ? std::vector<std::string>() : choices());
    emit edited();
}

void ParameterField::add_value() {
    auto values = choices();
    if (values.empty() && !preset_value_.empty()) values.push_back(preset_value_);
    const auto unused = std::ranges::find_if(options_, [&](const auto& option) {
        return option != "auto" && std::ranges::count(values, option) == 0;
    });
    if (unused != options_.end()) values.push_back(*unused);
    set_choices(values);
    if (options_.empty()) add_row();
    rows_.back().editor->widget()->setFocus();
    emit edited();
}

std::vector<std::string> ParameterField::choices() const {
    std::vector<std::string> values;
    for (const auto& row : rows_) {
        if (row.value) values.push_back(*row.value);
    }
    return values;
}

void ParameterField::set_choices(const std::vector<std::string>& choices) {
    resize_rows(choices.size());
    rows_.front().value.reset();
    for (std::size_t row = 0; row < choices.size(); ++row) rows_[row].value = choices[row];
    show_values();
}

void ParameterField::show_preset_value(const Config& config) {
    const std::pair shown(parameter_.text(config), config.awaits_race() &&
                                                       parameter_.is_in_recipe &&
                                                       !parameter_.is_switch());
    if (shown == std::pair(preset_value_, awaits_race_)) return;
    std::tie(preset_value_, awaits_race_) = shown;
    show_values();
}

void ParameterField::set_options(const std::vector<std::string>& options) {
    options_ = options;
    show_values();
}

void ParameterField::set_fault(const QString& fault) {
    if (fault.isEmpty() && !label_->autoFillBackground()) return;
    QPalette marked;
    if (!fault.isEmpty()) marked.setColor(QPalette::Window, colors::faded(colors::vermilion, 0.25));
    label_->setPalette(marked);
    label_->setAutoFillBackground(!fault.isEmpty());
    fault_->setText(fault.isEmpty() ? fault : "✕  " + fault);
    fault_->setVisible(form_ == Form::Grid && !fault.isEmpty());
}

void ParameterField::show_values() {
    for (const auto& row : rows_) {
        const bool is_first = &row == rows_.data();
        row.editor->show_value(row.value, is_first && !awaits_race_ ? preset_value_ : "", options_,
                               is_first && awaits_race_ ? tr("automatic") : QString());
    }
    const bool is_chosen = !choices().empty();
    auto weight = label_->font();
    weight.setBold(is_chosen);
    label_->setFont(weight);
    // The dataset has no default to go back to.
    rows_.front().clear->setVisible(is_chosen && parameter_.key != "dataset");
}

}  // namespace edgewise::ui
