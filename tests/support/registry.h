#pragma once

#include <QTest>
#include <functional>
#include <memory>

namespace edgewise::test {

bool register_test(const char* file, std::unique_ptr<QObject> (*make)()) noexcept;

/// Runs the test that the first argument names. The other arguments go to Qt Test.
int run_named_test(QStringList arguments);

}  // namespace edgewise::test

/// Makes the class in "graph_test.cpp" the test "graph".
#define EDGEWISE_REGISTER_TEST(Class)                                 \
    const bool Class##_is_registered = edgewise::test::register_test( \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
