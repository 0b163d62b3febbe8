#pragma once

#include <functional>

#include "core/datasets/dataset_info.h"
#include "widgets/pages/parameter_field.h"

class QGridLayout;

namespace edgewise::ui {

/// The editors of one form, as a set of settings. Their parent widgets own them.
class ParameterFields {
public:
    /// `on_edit` is called whenever the user changes one.
    ParameterFields(QObject* receiver, std::function<void()> on_edit)
        : receiver_(receiver), on_edit_(std::move(on_edit)) {}

    ParameterField* add(const Parameter& parameter);
    /// Side by side in the first two rows of a grid, each under its label.
    QGridLayout* add_row(std::initializer_list<const char*> keys);

    auto begin() const { return fields_.begin(); }
    auto end() const { return fields_.end(); }
    /// Null if the form has none.
    ParameterField* find(const std::string& key) const;

    /// Replaces the user's choices, and returns the settings that have no field.
    Settings load(Settings settings) const;
    /// Keeps the chosen dataset if it is among them. There must be some.
    void offer_datasets(std::span<const DatasetInfo> datasets) const;

    /// `others` and the user's choices. It clears all marks, and throws SettingError.
    Settings choices(Settings others = {}) const;
    /// Where the user has chosen nothing.
    void show_values(const Config& config) const;
    /// Marks the field at fault, and returns it. Null if the form has none.
    ParameterField* blame(const InputError& error) const;

private:
    QObject* receiver_;
    std::function<void()> on_edit_;
    std::vector<ParameterField*> fields_;
};

}  // namespace edgewise::ui
