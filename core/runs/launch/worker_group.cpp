#include "core/runs/launch/worker_group.h"

#include <poll.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <random>
#include <set>

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/machine/memory.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {
namespace {

/// How long mpirun gets to shut a run down and remove its files before it is killed.
constexpr double winding_up_seconds = 3;

std::string secret_token() {
    std::random_device random;
    return join(std::array{random(), random(), random(), random()}, "-");
}

/// Between hosts, a firewall can leave mpirun or the ranks waiting for ever.
double seconds_to_join() {
    return parse_real(environment("EDGEWISE_JOIN_SECONDS")).value_or(45);
}

Command launch_command(const RankSites& sites, int port, const std::string& token) {
    return worker_command(
        sites, {},
        {{supervisor_port_variable, to_text(port)},
         {supervisor_token_variable, token},
         {supervisor_addresses_variable, sites.spans_hosts() ? join(own_addresses(), ",") : ""}});
}

/// mpirun ends with the status of the first rank that failed.
Translatable cause_of_death(std::optional<int> status) {
    if (!status) return tr("its connection broke");
    const int signal = *status - 128;
    if (signal <= 0 || signal >= NSIG) return tr("it exited with status %1", *status);
    const auto cause = tr("it was ended by signal %1 (%2)", signal, ::strsignal(signal));
    return signal == SIGKILL ? tr("%1, as happens when memory runs out", cause) : cause;
}

/// mpirun writes "process rank 1 with PID…" after a signal, and "Process name: [[7,1],1]" after an
/// exit with a bad status.
std::optional<std::int64_t> rank_blamed_in(std::string_view line) {
    constexpr std::string_view signalled = "process rank ";
    if (const auto at = line.find(signalled); at != std::string_view::npos) {
        return parse_integer(split(line.substr(at + signalled.size()), ' ').front());
    }
    if (!trimmed(line).starts_with("Process name:")) return std::nullopt;
    return parse_integer(split(split(line, ',').back(), ']').front());
}

}  // namespace

WorkerGroup::WorkerGroup(RankSites sites, Handlers handlers)
    : sites_(std::move(sites)),
      ranks_(sites_.ranks),
      handlers_(std::move(handlers)),
      listener_(sites_.spans_hosts() ? Listener::Reach::AllInterfaces : Listener::Reach::Loopback),
      token_(secret_token()),
      launcher_(launch_command(sites_, listener_.port(), token_)),
      has_called_(ranks_, false) {}

WorkerGroup::~WorkerGroup() {
    // A frozen worker would not notice its connection closing, so kill it. An open connection shows
    // that the process ID still belongs to that worker. IDs from other hosts mean nothing here.
    for (const auto& connection : connections_) {
        if (connection.worker && connection.channel.is_open() && !sites_.spans_hosts())
            ::kill(connection.worker->process, SIGKILL);
    }
    launcher_.send_signal(SIGTERM);
    launcher_.wait(winding_up_seconds);
    // mpirun does not wait for the ranks that it kills, and the next trial needs their memory.
    for (const auto& worker : local_workers_) worker.wait(winding_up_seconds);
    std::error_code already_gone;
    for (const auto& file : mpi_segments_) std::filesystem::remove(file, already_gone);
}

bool WorkerGroup::poll(double seconds) {
    // Check this first, so that all output from before the launcher ended is still read below.
    const bool launcher_ended = launcher_.exit_status().has_value();
    std::vector<pollfd> watched = {{listener_.descriptor(), POLLIN, 0},
                                   {launcher_.output().descriptor(), POLLIN, 0}};
    for (const auto& connection : connections_)
        watched.push_back({connection.channel.descriptor(), POLLIN, 0});
    const bool about_to_end = launcher_ended || !launcher_.output().is_open();
    const int ready =
        ::poll(watched.data(), watched.size(), about_to_end ? 1 : int(1000 * seconds));

    auto event = watched.begin() + 2;
    for (auto& connection : connections_) {
        if ((event++)->revents != 0) serve(connection);
    }
    connections_.remove_if(
        [](const Connection& connection) { return !connection.channel.is_open(); });
    if (watched[0].revents != 0) connections_.push_back({listener_.accept(), {}});
    if (watched[1].revents != 0) read_output();

    if (sites_.spans_hosts() && joined_ < ranks_ && !has_failed() &&
        since_start_.seconds() > seconds_to_join())
        give_up_on_late_ranks();
    if (!ending_ && (has_failed() || done_ == ranks_ || launcher_ended)) ending_.emplace();
    const bool all_is_read = launcher_ended && ready == 0;
    const bool overdue = ending_ && ending_->seconds() > winding_up_seconds;
    return !all_is_read && !overdue;
}

void WorkerGroup::serve(Connection& connection) {
    const bool alive = connection.channel.receive();
    while (const auto line = connection.channel.take_line()) {
        if (!connection.channel.is_open()) return;
        connection.worker ? handle(connection, decode(*line)) : greet(connection, *line);
    }
    if (alive || !connection.channel.is_open()) return;
    if (connection.worker && !has_failed()) dead_rank_ = connection.worker->rank;
    connection.channel.close();
}

void WorkerGroup::greet(Connection& connection, std::string_view line) {
    Hello hello;
    try {
        hello = std::get<Hello>(decode(line));
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a stranger has no token
    }
    if (hello.token != token_) {
        connection.channel.close();
        return;
    }
    if (hello.version != protocol_version) {
        throw Error(tr("edgewise-worker is from another version of Edgewise."),
                    tr("Build or install Edgewise again."));
    }
    if (hello.rank < 0 || hello.rank >= ranks_ || has_called_[hello.rank]) {
        throw Error(tr("mpirun did not number the ranks as Open MPI does."),
                    tr("Put Open MPI's mpirun first on the PATH."));
    }
    has_called_[hello.rank] = true;
    connection.worker = hello;
    if (sites_.spans_hosts()) {
        connection.channel.notice_lost_host();
    } else {
        local_workers_.emplace_back(hello.process);
    }
    if (sites_.by_slurm) {
        sites_.hosts.resize(ranks_);
        sites_.hosts[hello.rank] = hello.host;
    }
    connection.channel.send(encode(handlers_.job_for(hello.rank)));
    if (stop_asked_) connection.channel.send(encode(Stop{}));
}

void WorkerGroup::handle(Connection& connection, const Message& message) {
    const auto worker = connection.worker.value_or(Hello{});
    const int rank = worker.rank;
    if (const auto* done = std::get_if<Done>(&message)) {
        ++done_;
        was_stopped_ = done->stopped;
        connection.channel.close();
    } else if (const auto* failed = std::get_if<Failed>(&message)) {
        note_failure(rank, *failed);
        connection.channel.close();
    } else if (std::holds_alternative<Joined>(message)) {
        ++joined_;
        if (!sites_.spans_hosts()) mpi_segments_.merge(mpi_segments_of(worker.process));
    } else {
        handlers_.on_message(rank, message);
        if (std::holds_alternative<Store>(message)) connection.channel.send(encode(Stored{}));
    }
}

void WorkerGroup::note_failure(int rank, const Failed& failed) {
    if (has_failed()) return;
    failed_on_every_rank_ = failed.on_every_rank;
    failed_on_gpu_ = failed.on_gpu;
    const auto message = restored_message(failed.message, failed.origin);
    failure_ = ranks_ == 1 || failed.on_every_rank
                   ? message
                   : tr("%1 failed: %2", name_of(std::array<std::int64_t, 1>{rank}), message);
}

Translatable WorkerGroup::name_of(std::span<const std::int64_t> ranks) const {
    std::vector<std::string> names;
    for (const auto rank : ranks) {
        const bool has_host = rank < std::ssize(sites_.hosts) && !sites_.hosts[rank].empty();
        names.push_back(has_host ? tr("%1 on %2", rank, sites_.hosts[rank]) : to_text(rank));
    }
    return tr("Rank %1", join(names, tr(" or ")));
}

std::vector<std::int64_t> WorkerGroup::silent_ranks() const {
    std::vector<std::int64_t> silent;
    for (std::int64_t rank = 0; rank < ranks_; ++rank) {
        if (!has_called_[rank]) silent.push_back(rank);
    }
    return silent;
}

void WorkerGroup::give_up_on_late_ranks() {
    const auto silent = silent_ranks();
    const auto what =
        silent.empty()
            ? tr("The ranks on %1 started, but did not reach each other within %2 seconds. If a "
                 "host has several networks, name the right one in OMPI_MCA_btl_tcp_if_include.",
                 join(std::set(sites_.hosts.begin(), sites_.hosts.end())), seconds_to_join())
            : tr("%1 did not start within %2 seconds.", name_of(silent), seconds_to_join());
    failure_ = to_text(trimmed(what + " " + first_output_));
}

void WorkerGroup::read_output() {
    auto& output = launcher_.output();
    if (!output.receive()) output.close();
    while (const auto line = output.take_line()) {
        if (line->find_first_not_of("- \t") == std::string::npos) continue;
        if (first_output_.empty()) first_output_ = *line;
        if (!blamed_rank_) blamed_rank_ = rank_blamed_in(*line);
        handlers_.on_output(*line);
    }
}

void WorkerGroup::ask_to_stop() {
    if (std::exchange(stop_asked_, true)) return;
    for (const auto& connection : connections_) {
        if (connection.worker) connection.channel.send(encode(Stop{}));
    }
}

std::optional<Translatable> WorkerGroup::failure() {
    if (failure_ || done_ == ranks_) return failure_;
    const auto cause = cause_of_death(launcher_.exit_status());
    // mpirun saw which rank died first. It killed the others itself.
    const auto rank = ranks_ == 1 ? 0 : blamed_rank_.value_or(dead_rank_.value_or(-1));
    const auto with_output = [&](const Translatable& text) {
        const auto output = to_text(trimmed(first_output_));
        return output.empty() ? text : join_messages({text, output}, " ");
    };
    // mpirun does not always name the rank. Then blame the ranks that never connected.
    if (const auto silent = silent_ranks(); !blamed_rank_ && !silent.empty())
        return with_output(tr("%1 did not start: %2.", name_of(silent), cause));
    if (rank < 0 || rank >= ranks_) return with_output(tr("mpirun failed: %1.", cause));
    if (!has_called_[rank])
        return with_output(tr("%1 did not start: %2.", name_of({&rank, 1}), cause));
    return tr("%1 died: %2.", name_of({&rank, 1}), cause);
}

std::int64_t WorkerGroup::launcher_memory_bytes() const {
    return sites_.needs_mpirun() ? proportional_memory_bytes(launcher_.id()) : 0;
}

}  // namespace edgewise
