#pragma once

#include <QProcess>
#include <map>
#include <memory>

#include "core/base/json.h"
#include "core/runs/workspace/history.h"
#include "tests/support/helpers.h"

namespace edgewise::test {

struct Outcome {
    int status = 0;
    QString output;
    QString errors;

    Json json() const { return Json::parse(output.toStdString()); }
};

/// Over the first twenty steps. Infinite if there are fewer, or the runs differ in length.
double largest_difference(const std::vector<double>& first, const std::vector<double>& second);

/// Runs the real `edgewise` program, with a workspace and a working folder of its own.
class Shell {
public:
    /// `arguments` are split at blanks, except within double quotes.
    std::unique_ptr<QProcess> start(const QString& arguments) const;
    static Outcome finish(QProcess& process);
    Outcome run(const QString& arguments) const { return finish(*start(arguments)); }
    /// Adds --json. Throws unless the command succeeds.
    Json json(const QString& arguments) const;

    /// The largest resident size of the command or its workers. Throws unless it succeeds.
    std::int64_t peak_resident_bytes(const QString& arguments) const;

    /// The dataset "g": 2,000 nodes, of which about 600 are for training.
    void generate_small_graph() const;

    const Scratch& folder() const { return scratch_; }
    Workspace workspace() const { return Workspace(scratch_ / "workspace"); }
    History history(RunId run) const;
    /// By step, from rank 0.
    std::vector<double> losses(RunId run) const;
    /// Waits until the run has stored this many step records.
    bool wait_for_steps(RunId run, std::size_t records) const;

    /// The living processes of this program that were started from here, by rank.
    std::multimap<int, int> processes(const std::string& program) const;
    /// The one of them with this rank. Throws if there is none.
    int process_id(const std::string& program, int rank = 0) const;

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

private:
    Scratch scratch_;
};

}  // namespace edgewise::test
