#include "tests/app/cli/shell.h"

#include <fstream>

#include "core/base/system.h"
#include "core/machine/memory.h"

namespace edgewise::test {
namespace {

constexpr int patience_milliseconds = 120'000;

}  // namespace

double largest_difference(const std::vector<double>& first, const std::vector<double>& second) {
    if (first.size() != second.size() || first.size() < 20) return INFINITY;
    double largest = 0;
    for (std::size_t step = 0; step < 20; ++step) {
        const double difference = std::abs(first[step] - second[step]);
        largest = std::isnan(difference) ? INFINITY : std::max(largest, difference);
    }
    return largest;
}

std::unique_ptr<QProcess> Shell::start(const QString& arguments) const {
    auto variables = environment;
    variables.insert("EDGEWISE_WORKSPACE", (scratch_ / "workspace").c_str());
    for (const char* display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        variables.remove(display);
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(variables);
    process->setWorkingDirectory(scratch_.path().c_str());
    process->start(variables.value("EDGEWISE_PROGRAM", sibling_program("edgewise").c_str()),
                   QProcess::splitCommand(arguments));
    if (!process->waitForStarted()) throw Error(process->errorString().toStdString());
    return process;
}

Outcome Shell::finish(QProcess& process) {
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(patience_milliseconds))
        throw Error("edgewise hangs");
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

Json Shell::json(const QString& arguments) const {
    const auto outcome = run(arguments + " --json");
    if (outcome.status != 0) throw Error((arguments + ": " + outcome.errors).toStdString());
    return outcome.json();
}

std::int64_t Shell::peak_resident_bytes(const QString& arguments) const {
    const auto process = start(arguments);
    std::int64_t kibibytes = 0;
    do {
        for (const auto& [rank, id] : processes("edgewise")) {
            const auto peak = system_field("/proc/" + to_text(id) + "/status", "VmHWM");
            kibibytes = std::max(kibibytes, parse_integer(split(peak, ' ')[0]).value_or(0));
        }
    } while (!process->waitForFinished(2));
    const auto outcome = finish(*process);
    if (outcome.status != 0 || kibibytes == 0)
        throw Error((arguments + ": " + outcome.errors).toStdString());
    return 1024 * kibibytes;
}

void Shell::generate_small_graph() const {
    json("data generate demo --nodes 2000 --features 20 --classes 4 --name g");
}

History Shell::history(RunId run) const {
    HistoryCursor from_start;
    return read_history(workspace(), run, from_start);
}

std::vector<double> Shell::losses(RunId run) const {
    std::vector<double> values;
    for (const auto& step : history(run).steps) {
        if (step.rank == 0) values.push_back(step.loss);
    }
    return values;
}

bool Shell::wait_for_steps(RunId run, std::size_t records) const {
    return QTest::qWaitFor([&] { return history(run).steps.size() >= records; },
                           patience_milliseconds);
}

std::multimap<int, int> Shell::processes(const std::string& program) const {
    std::multimap<int, int> found;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const auto id = parse_integer(entry.path().filename().string());
        std::error_code gone;
        if (!id || std::filesystem::read_symlink(entry.path() / "cwd", gone) != scratch_.path())
            continue;
        if (!system_field(entry.path() / "comm", "").starts_with(program)) continue;
        int rank = 0;
        std::ifstream variables(entry.path() / "environ");
        for (std::string variable; std::getline(variables, variable, '\0');) {
            if (variable.starts_with("OMPI_COMM_WORLD_RANK="))
                rank = std::stoi(variable.substr(variable.find('=') + 1));
        }
        found.emplace(rank, static_cast<int>(*id));
    }
    return found;
}

int Shell::process_id(const std::string& program, int rank) const {
    const auto living = processes(program);
    const auto found = living.find(rank);
    if (found == living.end()) throw Error("There is no " + program + " of rank " + to_text(rank));
    return found->second;
}

}  // namespace edgewise::test
