#include "widgets/pages/parameter_fields.h"

#include <QGridLayout>
#include <QLabel>

#include "core/experiment/catalogue.h"

namespace edgewise::ui {

ParameterField* ParameterFields::add(const Parameter& parameter) {
    auto* field = fields_.emplace_back(new ParameterField(parameter));
    QObject::connect(field, &ParameterField::edited, receiver_, on_edit_);
    return field;
}

QGridLayout* ParameterFields::add_row(std::initializer_list<const char*> keys) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    int column = 0;
    for (const auto* key : keys) {
        auto* field = add(parameter(key));
        grid->addWidget(field->label(), 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    return grid;
}

ParameterField* ParameterFields::find(const std::string& key) const {
    const auto found =
        std::ranges::find(fields_, key, [](const auto* field) { return field->parameter().key; });
    return found == fields_.end() ? nullptr : *found;
}

Settings ParameterFields::load(Settings settings) const {
    for (auto* field : fields_) {
        const auto chosen = settings.extract(field->parameter().key);
        field->set_choice(chosen ? std::optional(chosen.mapped()) : std::nullopt);
    }
    return settings;
}

void ParameterFields::offer_datasets(std::span<const DatasetInfo> datasets) const {
    const auto names = names_in(datasets);
    auto* field = find("dataset");
    const auto chosen = field->choice().value_or("");
    field->set_options(names);
    field->set_choice(std::ranges::count(names, chosen) > 0 ? chosen : names.front());
}

Settings ParameterFields::choices(Settings others) const {
    for (auto* field : fields_) field->set_at_fault(false);
    for (const auto* field : fields_) {
        if (const auto& choice = field->choice())
            add_setting(others, field->parameter().key, *choice);
    }
    return others;
}

void ParameterFields::show_values(const Config& config) const {
    for (auto* field : fields_) field->set_preset_value(field->parameter().text(config));
}

ParameterField* ParameterFields::blame(const InputError& error) const {
    const auto* setting = dynamic_cast<const SettingError*>(&error);
    auto* field = find(setting != nullptr ? setting->key() : "dataset");
    if (field != nullptr) field->set_at_fault(true);
    return field;
}

}  // namespace edgewise::ui
