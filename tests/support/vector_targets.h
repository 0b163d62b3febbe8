#pragma once

#include <hwy/targets.h>

#include "core/engine/kernels/row_vectors.h"
#include "tests/support/helpers.h"

// For a test class that runs once on each instruction set of this machine.
namespace edgewise::test {

/// For `initTestCase_data`.
inline void add_vector_target_rows() {
    QTest::addColumn<qint64>("target");
    for (const auto target : hwy::SupportedAndGeneratedTargets())
        QTest::newRow(hwy::TargetName(target)) << qint64{target};
}

/// For `init`.
inline void use_vector_target_of_row() {
    QFETCH_GLOBAL(const qint64, target);
    hwy::SetSupportedTargetsForTest(target);
    COMPARE_TEXT(vector_target(), hwy::TargetName(target));
}

}  // namespace edgewise::test
