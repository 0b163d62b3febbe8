#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace edgewise {

/// The ranks of a run. A lone process is a group of one, and never starts MPI.
/// Every rank must make the same calls in the same order, from the thread that made the group.
class ProcessGroup {
public:
    /// With `Threads::Any`, other threads may use a RequestService.
    enum class Threads : std::uint8_t { Main, Any };
    explicit ProcessGroup(int ranks = 1, Threads threads = Threads::Main);

    int rank() const { return rank_; }
    int size() const { return size_; }

    /// These replace each value by its sum or maximum over all ranks.
    template <typename T>
    void sum(std::span<T> values) const;
    template <typename T>
    void maximum(std::span<T> values) const;

    /// Sends entry r to rank r, and returns what each rank has sent to this one.
    std::vector<std::string> all_to_all(std::span<const std::string_view> outgoing) const;
    std::vector<std::string> all_gather(std::string_view own) const;
    /// Returns rank 0's bytes on every rank.
    std::string broadcast(std::string_view own) const;
    /// A barrier. Unlike the other calls, it sleeps while it waits.
    void wait_for_all() const;

    /// An all-gather: each rank has filled its `share_of` the rows, and receives the other rows.
    void exchange_rows(void* matrix, std::int64_t rows, std::int64_t row_bytes) const;

    /// Waits for every other rank, so call it only after a successful run.
    void leave() const;

private:
    int rank_ = 0;
    int size_ = 1;
};

/// Such as "Open MPI v4.1.4".
std::string mpi_version();

}  // namespace edgewise
