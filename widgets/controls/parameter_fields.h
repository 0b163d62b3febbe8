#pragma once

#include <functional>

#include "core/experiment/settings/grid.h"
#include "widgets/controls/parameter_field.h"

class QGridLayout;

namespace edgewise::ui {

/// The editors of one form, as a set of settings. Their parent widgets own them.
class ParameterFields {
public:
    /// `on_edit` is called whenever the user changes one.
    ParameterFields(QObject* receiver, std::function<void()> on_edit)
        : receiver_(receiver), on_edit_(std::move(on_edit)) {}

    ParameterField* add(const Parameter& parameter,
                        ParameterField::Form form = ParameterField::Form::Plain);
    /// Adds fields side by side, each under its label, in the first two rows of a new grid.
    QGridLayout* add_row(std::initializer_list<const char*> keys);

    auto begin() const { return fields_.begin(); }
    auto end() const { return fields_.end(); }
    /// Null if the form has no such field.
    ParameterField* find(const std::string& key) const;

    /// Replaces the user's choices, and returns the settings that have no field.
    Settings load(Settings settings) const;
    void load(const Grid& grid) const;
    /// Updates the list of datasets, and drops chosen ones that have been removed. If none is left,
    /// it chooses the first. This counts as an edit.
    void offer_datasets(std::span<const DatasetInfo> datasets);

    /// Returns `others` plus the user's choices, and clears all error marks. Throws SettingError.
    Settings choices(Settings others = {}) const;
    Grid grid() const;
    /// Shows the configuration's values in the fields where the user has chosen nothing.
    void show_values(const Config& config) const;
    /// Marks the field at fault, and returns it. Null if the form has no such field.
    ParameterField* blame(const InputError& error) const;

private:
    QObject* receiver_;
    std::function<void()> on_edit_;
    std::vector<ParameterField*> fields_;
    std::vector<std::string> offered_datasets_;
};

}  // namespace edgewise::ui
