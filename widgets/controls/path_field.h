#pragma once

#include <QLineEdit>
#include <filesystem>
#include <functional>

namespace edgewise::ui {

/// A path to type, with buttons to browse for it.
class PathField : public QWidget {
public:
    /// `name` is the line edit's object name.
    PathField(const QString& name, const QString& placeholder);

    /// `browse` gets the present text, and returns the chosen path or nothing.
    void add_browse_button(const QString& text,
                           const std::function<QString(const QString&)>& browse);

    QLineEdit* edit() const { return edit_; }
    /// "~/" stands for the home folder.
    std::filesystem::path path() const;

private:
    QLineEdit* edit_;
};

}  // namespace edgewise::ui
