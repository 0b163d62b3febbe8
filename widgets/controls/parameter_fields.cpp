#include "widgets/controls/parameter_fields.h"

#include <QGridLayout>
#include <QLabel>

#include "core/experiment/catalogue/catalogue.h"
#include "core/experiment/settings/model_arguments.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

ParameterField* ParameterFields::add(const Parameter& parameter, ParameterField::Form form) {
    auto* field = fields_.emplace_back(new ParameterField(parameter, form));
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
        std::ranges::find(fields_, argument_parameter(key) != nullptr ? arguments_key : key,
                          [](const auto* field) { return field->parameter().key; });
    return found == fields_.end() ? nullptr : *found;
}

Settings ParameterFields::load(Settings settings) const {
    load(grid_of(settings));
    std::erase_if(settings, [&](const auto& setting) { return find(setting.first) != nullptr; });
    return settings;
}

void ParameterFields::load(const Grid& grid) const {
    for (auto* field : fields_) {
        const auto chosen = grid.find(field->parameter().key);
        field->set_choices(chosen != grid.end() ? chosen->second : std::vector<std::string>());
    }
    if (auto* field = find(arguments_key); field != nullptr && !arguments_text(grid).empty())
        field->set_choices({arguments_text(grid)});
}

void ParameterFields::offer_datasets(std::span<const DatasetInfo> datasets) {
    const auto earlier = std::exchange(offered_datasets_, names_in(datasets));
    auto* field = find("dataset");
    auto chosen = field->choices();
    std::erase_if(chosen, [&](const auto& name) {
        return std::ranges::count(earlier, name) > std::ranges::count(offered_datasets_, name);
    });
    if (chosen.empty() && !datasets.empty()) chosen = {offered_datasets_.front()};
    field->set_options(offered_datasets_);
    field->set_choices(chosen);
    if (!chosen.empty()) on_edit_();
}

Settings ParameterFields::choices(Settings others) const {
    for (auto* field : fields_) field->set_fault({});
    for (const auto* field : fields_) {
        for (const auto& choice : field->choices())
            add_setting(others, field->parameter().key, choice);
    }
    return others;
}

Grid ParameterFields::grid() const {
    for (auto* field : fields_) field->set_fault({});
    Grid grid;
    for (const auto* field : fields_) {
        for (const auto& choice : field->choices())
            add_values(grid, field->parameter().key, choice);
    }
    return grid;
}

void ParameterFields::show_values(const Config& config) const {
    for (auto* field : fields_) field->show_preset_value(config);
}

ParameterField* ParameterFields::blame(const InputError& error) const {
    const auto* setting = dynamic_cast<const SettingError*>(&error);
    auto* field = find(setting != nullptr ? setting->key() : "dataset");
    const bool has_own_wording = setting != nullptr && !setting->wording_in_form.empty();
    if (field != nullptr)
        field->set_fault(
            message_text(has_own_wording ? setting->wording_in_form : describe(error)));
    return field;
}

}  // namespace edgewise::ui
