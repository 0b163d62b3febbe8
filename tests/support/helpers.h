#pragma once

#include <QTemporaryDir>
#include <cmath>
#include <filesystem>
#include <string>

#include "core/base/error.h"
#include "core/data/store/dataset.h"
#include "tests/support/registry.h"

namespace edgewise::test {

inline constexpr std::int64_t gibibyte = std::int64_t{1} << 30U;

/// A temporary folder. Its name has a space and a quote, as users' folders may.
class Scratch {
public:
    Scratch();

    std::filesystem::path operator/(const std::string& name) const { return root_ / name; }
    const std::filesystem::path& path() const { return root_; }
    std::filesystem::path write(const std::string& name, std::string_view content) const;

private:
    QTemporaryDir folder_;
    std::filesystem::path root_;
};

std::string read_file(const std::filesystem::path& path);

/// A file in tests/fixtures.
std::filesystem::path fixture(const std::string& name);

/// $EDGEWISE_TEST_DATA, else ../shared/data beside the checkout. It need not exist.
std::filesystem::path public_data_folder();

/// Each edge as "source>destination", in stored order.
std::string edges_text(const Graph& graph);
/// Each node's row, with ";" between nodes.
std::string features_text(const Dataset& dataset);

/// Nodes 0 to `nodes` - 1, with repeats, loops, a hub, and nodes that no edge reaches.
EdgeList random_edges(NodeId nodes, std::int64_t count, std::int64_t seed);

template <typename Type>
std::string description_of_error(const std::function<void()>& work) {
    try {
        work();
    } catch (const Type& error) {
        return describe(error);
    }
    return "(nothing was thrown)";
}

}  // namespace edgewise::test

/// Lets QCOMPARE show both texts when they differ.
#define COMPARE_TEXT(actual, expected) \
    QCOMPARE(QString::fromStdString(actual), QString::fromStdString(expected))

/// Fails unless the expression throws `Type` with `fragment` in its description.
#define VERIFY_ERROR(Type, fragment, ...)                                             \
    do {                                                                              \
        const auto said =                                                             \
            edgewise::test::description_of_error<Type>([&] { (void)(__VA_ARGS__); }); \
        QVERIFY2(said.find(fragment) != std::string::npos, said.c_str());             \
    } while (false)

/// Fails on NaN too.
#define VERIFY_NEAR(actual, expected, tolerance)                                  \
    do {                                                                          \
        const double got = (actual);                                              \
        const double wanted = (expected);                                         \
        QVERIFY2(std::abs(got - wanted) <= (tolerance),                           \
                 edgewise::tr("%1 is %2, not %3", #actual, got, wanted).c_str()); \
    } while (false)
