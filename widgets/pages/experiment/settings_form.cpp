#include "widgets/pages/experiment/settings_form.h"

#include <QLabel>
#include <QVBoxLayout>

#include "widgets/controls/controls.h"
#include "widgets/controls/field_rows.h"
#include "widgets/support/text.h"
#include "widgets/support/theme_style.h"

namespace edgewise::ui {
namespace {

bool is_essential(const Parameter& entry) {
    return is_one_of(entry.key, {"dataset", "task", "preset", "model", "arg", "layers", "hidden",
                                 "sampler", "epochs", "lr", "seeds"});
}

FieldRows* add_rows_to(QVBoxLayout& column) {
    auto* holder = new QWidget;
    auto* rows = new FieldRows(holder);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(space::tight);
    column.addWidget(holder);
    return rows;
}

void show_field(ParameterField& field, bool shown) {
    static_cast<FieldRows*>(field.parentWidget()->layout())->show_row(&field, shown);
}

}  // namespace

SettingsForm::SettingsForm(ParameterFields& fields)
    : search_(new QLineEdit), nothing_found_(paragraph(tr("No other setting has these words."))) {
    setObjectName("experiment_form");
    search_->setObjectName("setting_search");
    search_->setPlaceholderText(tr("Search all settings"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, this, &SettingsForm::update_fields);

    auto* left = new QVBoxLayout;
    left->addWidget(heading(tr("Main settings"), TextSize::Section));
    auto* main_rows = add_rows_to(*left);
    auto* hint =
        paragraph(tr("You need change nothing: Edgewise chooses what suits the data. A bold label "
                     "marks a value that you have set, and + adds a value to compare."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    left->addWidget(hint);
    left->addStretch();

    auto* right = new QVBoxLayout;
    right->setSpacing(space::tight);
    right->addWidget(heading(tr("More settings"), TextSize::Section));
    right->addSpacing(space::tight);
    right->addWidget(search_);
    right->addWidget(nothing_found_);
    FieldRows* rows = nullptr;
    for (const auto& entry : parameters()) {
        if (groups_.empty() || groups_.back().title != entry.group) {
            right->addWidget(groups_.emplace_back(make_group(entry.group)).fold);
            rows = add_rows_to(*right);
            rows->setContentsMargins(2 * space::page, 0, 0, 0);
        }
        auto* field = fields.add(entry, ParameterField::Form::Grid);
        (is_essential(entry) ? main_rows : rows)->add_row(field->label(), field);
        (is_essential(entry) ? essentials_ : groups_.back().fields).push_back(field);
    }
    right->addStretch();

    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, space::page, space::usual, 0);
    columns->setSpacing(2 * space::page);
    columns->addLayout(left, 5);
    columns->addLayout(right, 6);
    update_fields();
}

SettingsForm::Group SettingsForm::make_group(const std::string& title) {
    auto* fold = new QToolButton;
    fold->setObjectName("fold_" + QString::number(groups_.size()));
    fold->setCheckable(true);
    fold->setAutoRaise(true);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setIconSize(QSize(1, 1) * lines(this, 0.8));
    fold->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(fold, &QToolButton::toggled, this, &SettingsForm::update_fields);
    return {fold, title};
}

void SettingsForm::show_only(const std::function<bool(const Parameter&)>& has_effect) {
    without_effect_.clear();
    for (const auto& entry : parameters()) {
        if (!has_effect(entry)) without_effect_.insert(entry.key);
    }
    update_fields();
}

void SettingsForm::reveal(const std::string& key) {
    revealed_.insert(key);
    if (const auto* entry = find_parameter(key); entry != nullptr && !matches_search(*entry))
        search_->clear();
    update_fields();
}

void SettingsForm::forget_revealed() {
    revealed_.clear();
    update_fields();
}

bool SettingsForm::matches_search(const Parameter& entry) const {
    const auto text =
        qt(join(std::array{entry.label, entry.key, entry.flag(), entry.group, entry.help}, " "));
    return std::ranges::all_of(
        search_->text().split(' ', Qt::SkipEmptyParts),
        [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool SettingsForm::is_relevant(const ParameterField& field) const {
    const auto& key = field.parameter().key;
    return !without_effect_.contains(key) || revealed_.contains(key) || !field.choices().empty();
}

void SettingsForm::update_fields() {
    for (auto* field : essentials_) show_field(*field, is_relevant(*field));
    const bool searches = !search_->text().trimmed().isEmpty();
    bool has_found = false;
    for (const auto& [fold, title, fields] : groups_) {
        int offered = 0;
        bool shows_any = false;
        for (auto* field : fields) {
            const auto& entry = field->parameter();
            // A field must not vanish while its value is being retyped.
            if (!field->choices().empty()) revealed_.insert(entry.key);
            const bool is_offered = is_relevant(*field) && (!searches || matches_search(entry));
            const bool is_shown =
                is_offered && (searches || fold->isChecked() || revealed_.contains(entry.key));
            show_field(*field, is_shown);
            offered += int{is_offered};
            shows_any = shows_any || is_shown;
        }
        fields.front()->parentWidget()->setVisible(shows_any);
        fold->setVisible(offered > 0);
        fold->setArrowType(searches || fold->isChecked() ? Qt::DownArrow : Qt::RightArrow);
        fold->setText(QString(" %1 (%2)").arg(qt(title)).arg(offered));
        has_found = has_found || offered > 0;
    }
    nothing_found_->setVisible(!has_found);
}

}  // namespace edgewise::ui
