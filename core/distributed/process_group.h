#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace edgewise {

/// The ranks of a run. A lone process is a group of one, and never starts MPI.
/// Every rank must make the same calls in the same order, from the thread that made the group.
class ProcessGroup {
public:
    explicit ProcessGroup(int ranks = 1);

    int rank() const { return rank_; }
    int size() const { return size_; }

    /// Replaces each value by its sum over all ranks.
    void sum(std::span<float> values) const;

    /// Each rank has filled its `share_of` the rows, and receives those of the others.
    void exchange_rows(float* matrix, std::int64_t rows, std::int64_t columns) const;

    /// Only for a run that ends well: it waits for every other rank.
    void leave() const;

private:
    int rank_ = 0;
    int size_ = 1;
};

/// Such as "Open MPI v4.1.4".
std::string mpi_version();

}  // namespace edgewise
