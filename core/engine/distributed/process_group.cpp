#include "core/engine/distributed/process_group.h"

#include <array>
#include <vector>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/engine/distributed/mpi_library.h"
#include "core/engine/distributed/polling.h"

namespace edgewise {
namespace {

/// Splits a transfer into pieces, because MPI's counts are 32-bit.
template <typename T>
void in_pieces(std::span<T> values, const auto& transfer) {
    constexpr std::size_t most = std::size_t{1} << 27U;
    for (std::size_t at = 0; at < values.size(); at += most)
        transfer(values.data() + at, static_cast<int>(std::min(most, values.size() - at)));
}

template <typename T>
void reduce_in_place(std::span<T> values, MPI_Op operation) {
    MPI_Datatype type = sizeof(T) == 1 ? mpi().uint8 : mpi().int32;
    if constexpr (std::is_floating_point_v<T>)
        type = sizeof(T) == 4 ? mpi().float32 : mpi().float64;
    in_pieces(values, [&](T* data, int count) {
        mpi().Allreduce(MPI_IN_PLACE, data, count, type, operation, mpi().world);
    });
}

}  // namespace

// MPI's default error handler ends the process, so no call here can return a failure.

ProcessGroup::ProcessGroup(int ranks, Threads threads) {
    if (ranks == 1) return;
    int provided = 0;
    const int wanted = threads == Threads::Any ? MPI_THREAD_MULTIPLE : MPI_THREAD_FUNNELED;
    mpi().Init_thread(nullptr, nullptr, wanted, &provided);
    if (provided < wanted)
        throw Error(tr("This MPI library cannot be called from several threads."));
    mpi().Comm_rank(mpi().world, &rank_);
    mpi().Comm_size(mpi().world, &size_);
    if (size_ != ranks) {
        throw Error(tr("MPI joined %1 processes instead of %2.", size_, ranks),
                    tr("mpirun must belong to the MPI library that Edgewise was built with."));
    }
}

template <typename T>
void ProcessGroup::sum(std::span<T> values) const {
    if (size_ > 1) reduce_in_place(values, mpi().sum);
}
template void ProcessGroup::sum(std::span<float>) const;
template void ProcessGroup::sum(std::span<double>) const;
template void ProcessGroup::sum(std::span<std::int32_t>) const;
template void ProcessGroup::sum(std::span<std::uint8_t>) const;

template <typename T>
void ProcessGroup::maximum(std::span<T> values) const {
    if (size_ > 1) reduce_in_place(values, mpi().maximum);
}
template void ProcessGroup::maximum(std::span<float>) const;
template void ProcessGroup::maximum(std::span<double>) const;
template void ProcessGroup::maximum(std::span<std::uint8_t>) const;

std::vector<std::string> ProcessGroup::all_to_all(
    std::span<const std::string_view> outgoing) const {
    if (size_ == 1) return {std::string(outgoing[0])};
    std::vector<std::int64_t> sizes;
    for (const auto bytes : outgoing) sizes.push_back(std::ssize(bytes));
    mpi().Alltoall(MPI_IN_PLACE, 0, mpi().byte, sizes.data(), 1, mpi().int64, mpi().world);
    std::vector<std::string> incoming(size_);
    std::vector<MPI_Request> transfers;
    for (int rank = 0; rank < size_; ++rank) {
        incoming[rank].resize(sizes[rank]);
        in_pieces(std::span(incoming[rank]), [&](char* data, int count) {
            mpi().Irecv(data, count, mpi().byte, rank, 0, mpi().world, &transfers.emplace_back());
        });
        in_pieces(std::span(outgoing[rank]), [&](const char* data, int count) {
            mpi().Isend(data, count, mpi().byte, rank, 0, mpi().world, &transfers.emplace_back());
        });
    }
    mpi().Waitall(static_cast<int>(transfers.size()), transfers.data(), MPI_STATUSES_IGNORE);
    return incoming;
}

std::vector<std::string> ProcessGroup::all_gather(std::string_view own) const {
    return all_to_all(std::vector(size_, own));
}

std::string ProcessGroup::broadcast(std::string_view own) const {
    return std::move(all_gather(rank_ == 0 ? own : std::string_view())[0]);
}

void ProcessGroup::wait_for_all() const {
    if (size_ == 1) return;
    MPI_Request barrier = nullptr;
    mpi().Ibarrier(mpi().world, &barrier);
    poll_until([&] {
        int done = 0;
        mpi().Test(&barrier, &done, MPI_STATUS_IGNORE);
        return done != 0;
    });
}

void ProcessGroup::exchange_rows(void* matrix, std::int64_t rows, std::int64_t row_bytes) const {
    if (size_ == 1) return;
    // Counted in rows, since MPI's counts are 32-bit and the matrix may be larger than that.
    MPI_Datatype row_type = nullptr;
    mpi().Type_contiguous(static_cast<int>(row_bytes), mpi().byte, &row_type);
    mpi().Type_commit(&row_type);
    std::vector<int> starts(size_);
    std::vector<int> counts(size_);
    for (int rank = 0; rank < size_; ++rank) {
        starts[rank] = static_cast<int>(share_start(rows, rank, size_));
        counts[rank] = static_cast<int>(share_start(rows, rank + 1, size_)) - starts[rank];
    }
    mpi().Allgatherv(MPI_IN_PLACE, 0, mpi().byte, matrix, counts.data(), starts.data(), row_type,
                     mpi().world);
    mpi().Type_free(&row_type);
}

void ProcessGroup::leave() const {
    if (size_ > 1) mpi().Finalize();
}

std::string mpi_version() {
    std::array<char, MPI_MAX_LIBRARY_VERSION_STRING> text{};
    int length = 0;
    mpi().Get_library_version(text.data(), &length);
    return std::string(split(text.data(), ',').front());
}

}  // namespace edgewise
