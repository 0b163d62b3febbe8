#pragma once

#include <functional>
#include <list>
#include <optional>

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/job/protocol.h"
#include "core/runs/launch/worker_command.h"

namespace edgewise {

/// Starts the worker processes of one run, and makes sure in the end that none is left.
class WorkerGroup {
public:
    struct Handlers {
        std::function<Job(int rank)> job_for;
        std::function<void(int rank, const Message&)> on_message;
        /// A line that a worker or mpirun has printed.
        std::function<void(const std::string&)> on_output;
    };

    WorkerGroup(RankSites sites, Handlers handlers);
    /// Kills whatever still runs.
    ~WorkerGroup();

    /// Passes on what arrives within `seconds`. False once the run is over.
    bool poll(double seconds);

    void ask_to_stop();

    /// Once the run is over: why it failed, if it did.
    std::optional<Translatable> failure();
    bool was_stopped() const { return was_stopped_; }
    /// Whether the failure is in the training itself, such as divergence, so that a restart would
    /// not help.
    bool failed_on_every_rank() const { return failed_on_every_rank_; }
    bool failed_on_gpu() const { return failed_on_gpu_; }

    /// The memory of mpirun, if it is in use.
    std::int64_t launcher_memory_bytes() const;

private:
    struct Connection {
        Channel channel;
        /// Empty until the peer has authenticated as one of this run's workers.
        std::optional<Hello> worker;
    };

    void serve(Connection& connection);
    void greet(Connection& connection, std::string_view line);
    void handle(Connection& connection, const Message& message);
    void read_output();
    void note_failure(int rank, const Failed& failed);
    void give_up_on_late_ranks();
    /// Such as "Rank 1", or "Rank 1 on node-b".
    Translatable name_of(std::span<const std::int64_t> ranks) const;
    std::vector<std::int64_t> silent_ranks() const;
    bool has_failed() const { return failure_ || dead_rank_; }

    RankSites sites_;
    std::int64_t ranks_;
    Handlers handlers_;
    Listener listener_;
    std::string token_;
    Process launcher_;
    std::list<Connection> connections_;
    std::vector<ProcessWatch> local_workers_;
    std::set<std::filesystem::path> mpi_segments_;
    std::vector<bool> has_called_;
    std::int64_t joined_ = 0;
    Stopwatch since_start_;
    std::int64_t done_ = 0;
    bool stop_asked_ = false;
    bool was_stopped_ = false;
    bool failed_on_every_rank_ = false;
    bool failed_on_gpu_ = false;
    std::optional<Translatable> failure_;
    std::optional<int> dead_rank_;
    std::optional<std::int64_t> blamed_rank_;
    /// Starts at the last rank's final message, or at the first failure.
    std::optional<Stopwatch> ending_;
    std::string first_output_;
};

}  // namespace edgewise
