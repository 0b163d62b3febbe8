#pragma once

#include "core/runs/launch/process.h"
#include "tests/support/helpers.h"

namespace edgewise::test {

/// A Python with torch, of our LibTorch's version, and PyG: $EDGEWISE_TEST_PYTHON, or else the one
/// that ./run-tests has installed. Empty if there is neither.
std::filesystem::path test_python();

/// Runs a script from tests/python. It finds Edgewise's programs in $EDGEWISE_PROGRAMS.
Captured run_python(const std::string& script, const std::vector<std::string>& arguments);

}  // namespace edgewise::test

/// Fails with the script's output unless it succeeds. Without a Python, or on the exit status 77,
/// the test is skipped.
#define VERIFY_PYTHON(script, ...)                                                 \
    do {                                                                           \
        if (edgewise::test::test_python().empty())                                 \
            QSKIP("There is no Python with torch and PyG; ./run-tests gets one."); \
        const auto ran = edgewise::test::run_python(script, {__VA_ARGS__});        \
        for (const auto& line : ran.lines) qInfo("%s", line.c_str());              \
        if (ran.exit_status == 77) QSKIP("The script cannot run here.");           \
        QCOMPARE(ran.exit_status, 0);                                              \
    } while (false)
