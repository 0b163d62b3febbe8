#pragma once

#include <QLineEdit>
#include <QToolButton>
#include <set>

#include "widgets/controls/parameter_fields.h"

namespace edgewise::ui {

/// A field for every parameter: the few that matter most on the left, and the others folded in
/// their groups on the right, below a search.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Adds the fields to `fields`, which must outlive the form.
    explicit SettingsForm(ParameterFields& fields);

    /// Hides the fields for which this is false, unless the user has set them.
    void show_only(const std::function<bool(const Parameter&)>& has_effect);
    /// Shows a field, whether or not its group is folded.
    void reveal(const std::string& key);
    /// Hides again what has been revealed, and is no longer set.
    void forget_revealed();

private:
    struct Group {
        QToolButton* fold;
        std::string title;
        std::vector<ParameterField*> fields = {};
    };

    Group make_group(const std::string& title);
    bool matches_search(const Parameter& entry) const;
    bool is_relevant(const ParameterField& field) const;
    void update_fields();

    QLineEdit* search_;
    QLabel* nothing_found_;
    std::vector<ParameterField*> essentials_;
    std::vector<Group> groups_;
    std::set<std::string> without_effect_;
    std::set<std::string> revealed_;
};

}  // namespace edgewise::ui
