#include "widgets/controls/path_field.h"

#include <QDir>

#include "widgets/controls/controls.h"

namespace edgewise::ui {

PathField::PathField(const QString& name, const QString& placeholder) : edit_(new QLineEdit) {
    edit_->setObjectName(name);
    edit_->setPlaceholderText(placeholder);
    edit_->setMinimumWidth(lines(this, 22));
    setLayout(row_of({edit_}));
    layout()->setContentsMargins({});
    setFocusProxy(edit_);
}

void PathField::add_browse_button(const QString& text,
                                  const std::function<QString(const QString&)>& browse) {
    layout()->addWidget(make_button({}, text, this, [this, browse] {
        if (const auto chosen = browse(edit_->text()); !chosen.isEmpty()) edit_->setText(chosen);
    }));
}

std::filesystem::path PathField::path() const {
    const auto text = edit_->text();
    return (text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text).toStdString();
}

}  // namespace edgewise::ui
