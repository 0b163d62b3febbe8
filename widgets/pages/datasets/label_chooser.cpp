#include "widgets/pages/datasets/label_chooser.h"

#include "widgets/controls/controls.h"
#include "widgets/support/text.h"

namespace edgewise::ui {

LabelChooser::LabelChooser() {
    setObjectName("label_column");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QComboBox::activated, this,
            [this] { emit chosen(currentData().toString().toStdString()); });
}

void LabelChooser::show_tables(std::span<const TablePreview> tables) {
    using enum ColumnRole;
    constexpr int most_offered = 1000;
    clear();
    addItem({});
    setCurrentIndex(0);
    std::vector<int> labels;
    for (const auto& table : tables) {
        const bool may_have_labels = std::ranges::count(roles_in(table.kind), Label) > 0;
        for (std::size_t column = 0; column < table.roles.size(); ++column) {
            const auto role = table.roles[column];
            if (role == Label || role == LabelList) {
                labels.push_back(count());
            } else if (!may_have_labels || role == Id || role == Source || role == Target ||
                       count() > most_offered) {
                continue;
            }
            addItem(tr("%1, in %2").arg(qt(table.headings[column]), qt(table.file.filename())),
                    qt(table.selector(column)));
        }
    }
    setItemText(0, labels.empty()
                       ? tr("Choose a column. Without one, a model can only predict links")
                       : tr("What the files suggest"));
    setPlaceholderText(tr("%1 columns of labels").arg(labels.size()));
    if (!labels.empty()) setCurrentIndex(labels.size() == 1 ? labels.front() : -1);
}

}  // namespace edgewise::ui
