#pragma once

#include <QTest>
#include <functional>
#include <memory>

namespace edgewise::test {

bool register_test(const char* file, std::function<std::unique_ptr<QObject>()> make);

template <typename Test>
bool register_test(const char* file) noexcept {
    return register_test(file, [] { return std::make_unique<Test>(); });
}

/// Runs the test that the first argument names. The other arguments go to Qt Test.
int run_named_test(QStringList arguments);

}  // namespace edgewise::test

/// Makes the class in "graph_test.cpp" the test "graph".
#define EDGEWISE_REGISTER_TEST(Class) \
    const bool Class##_is_registered = edgewise::test::register_test<Class>(__FILE__);
