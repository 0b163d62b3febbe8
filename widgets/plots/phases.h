#pragma once

#include <QCoreApplication>
#include <array>

#include "core/runs/workspace/records.h"
#include "widgets/support/colors.h"

namespace edgewise::ui {

/// A part of a step's time, as every plot names and colours it.
struct Phase {
    const char* untranslated_name;
    double StepRecord::* seconds;
    QColor color;

    QString name() const { return QCoreApplication::translate("Phase", untranslated_name); }
};

inline constexpr std::array<Phase, 4> phases{{
    {QT_TRANSLATE_NOOP("Phase", "sample"), &StepRecord::sample_seconds, colors::vermilion},
    {QT_TRANSLATE_NOOP("Phase", "fetch"), &StepRecord::fetch_seconds, colors::green},
    {QT_TRANSLATE_NOOP("Phase", "compute"), &StepRecord::compute_seconds, colors::blue},
    {QT_TRANSLATE_NOOP("Phase", "sync"), &StepRecord::sync_seconds, colors::purple},
}};

}  // namespace edgewise::ui
