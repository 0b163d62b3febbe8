#pragma once

#include <QComboBox>
#include <QCoreApplication>
#include <array>

#include "widgets/controls/controls.h"
#include "widgets/support/remembered_layout.h"

// The choices that the Runs and Compare pages both offer for their curves.
namespace edgewise::ui {

/// In the order of XAxis.
inline QComboBox* make_x_axis_list(const QString& name) {
    auto* list = make_list(name, QCoreApplication::translate("Curves", "Horizontal axis"),
                           {QCoreApplication::translate("Curves", "by step"),
                            QCoreApplication::translate("Curves", "by epoch"),
                            QCoreApplication::translate("Curves", "by time")});
    remember(list);
    return list;
}

inline constexpr std::array smoothing_windows{1, 10, 100, 1000};

inline QString smoothing_title(int points) {
    return points == 1 ? QCoreApplication::translate("Curves", "Not smoothed")
                       : QCoreApplication::translate("Curves", "Mean of %1").arg(points);
}

}  // namespace edgewise::ui
