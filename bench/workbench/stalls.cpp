#include <fstream>

#include "bench/workbench/measures.h"
#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "tests/app/workbench/driver.h"

namespace edgewise::window_bench {
namespace {

/// The longest time between two ticks of a timer that asks for one every millisecond.
Finding longest_stall(const std::string& during, const std::function<void()>& work) {
    double longest = 0;
    Stopwatch since_tick;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout,
                     [&] { longest = std::max(longest, since_tick.lap()); });
    ticks.start(1);
    work();
    longest = std::max(longest, since_tick.lap());
    return {"Longest stall while " + during, fixed(1000 * longest, 0) + " ms", "100 ms",
            longest < 0.1};
}

std::filesystem::path write_edge_list(const test::Scratch& scratch) {
    constexpr int edges = 20'000'000;
    RandomStream random(RandomKey(0, Purpose::Benchmark));
    std::ofstream file(scratch / "edges.csv");
    file << "source,target\n";
    for (int edge = 0; edge < edges; ++edge)
        file << random.below(edges / 10) << ',' << random.below(edges / 10) << '\n';
    return scratch / "edges.csv";
}

Finding stall_while_importing() {
    const test::Scratch scratch;
    const test::Driver driver(scratch / "workspace");
    const auto file = write_edge_list(scratch);
    driver.click("import");
    return longest_stall("importing 20 million edges", [&] {
        driver.type("source", file.c_str());
        run_event_loop_until(
            [&] { return driver.visible("preview") != nullptr && driver.rows("preview") > 0; }, 20);
        driver.click("start_import");
        run_event_loop_until([&] { return driver.visible("datasets") != nullptr; }, 20);
        QCoreApplication::processEvents();
    });
}

Finding stall_while_training() {
    const test::Scratch scratch;
    Workspace(scratch.path()).datasets().generate(graph_shape("demo", 1), 0);
    const test::Driver driver(scratch.path());
    driver.click("use_dataset");
    driver.type("batch_size", "32");
    driver.type("ranks", "2");
    driver.type("epochs", "20");
    const auto* progress = driver.await("sidebar").window()->findChild<QLabel*>("progress");
    return longest_stall("training on two ranks", [&] {
        driver.click("train");
        run_event_loop_until([&] { return progress->text().contains("Finished"); }, 20);
    });
}

}  // namespace

Findings measure_stalls() {
    return {stall_while_importing(), stall_while_training()};
}

}  // namespace edgewise::window_bench
