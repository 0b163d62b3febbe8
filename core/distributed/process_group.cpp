#include "core/distributed/process_group.h"

#include <mpi.h>

#include <array>
#include <vector>

#include "core/base/error.h"
#include "core/sampling/batch_schedule.h"

namespace edgewise {

// MPI's default error handler ends the process, so no call here can return a failure.

ProcessGroup::ProcessGroup(int ranks) {
    if (ranks == 1) return;
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
    if (size_ != ranks) {
        throw Error(tr("MPI joined %1 processes instead of %2.", size_, ranks),
                    tr("mpirun must belong to the MPI library that Edgewise was built with."));
    }
}

void ProcessGroup::sum(std::span<float> values) const {
    if (size_ == 1) return;
    MPI_Allreduce(MPI_IN_PLACE, values.data(),
                  narrow<int>(values.size(), tr("The number of weights")), MPI_FLOAT, MPI_SUM,
                  MPI_COMM_WORLD);
}

void ProcessGroup::exchange_rows(float* matrix, std::int64_t rows, std::int64_t columns) const {
    if (size_ == 1) return;
    // Counted in rows, since MPI's counts are 32-bit and the matrix may be larger than that.
    MPI_Datatype row_type = MPI_DATATYPE_NULL;
    MPI_Type_contiguous(static_cast<int>(columns), MPI_FLOAT, &row_type);
    MPI_Type_commit(&row_type);
    std::vector<int> starts(size_);
    std::vector<int> counts(size_);
    for (int rank = 0; rank < size_; ++rank) {
        starts[rank] = static_cast<int>(share_start(rows, rank, size_));
        counts[rank] = static_cast<int>(share_start(rows, rank + 1, size_)) - starts[rank];
    }
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, matrix, counts.data(), starts.data(),
                   row_type, MPI_COMM_WORLD);
    MPI_Type_free(&row_type);
}

void ProcessGroup::leave() const {
    if (size_ > 1) MPI_Finalize();
}

std::string mpi_version() {
    std::array<char, MPI_MAX_LIBRARY_VERSION_STRING> text{};
    int length = 0;
    MPI_Get_library_version(text.data(), &length);
    return std::string(split(text.data(), ',').front());
}

}  // namespace edgewise
