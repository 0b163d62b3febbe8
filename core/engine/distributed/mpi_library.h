#pragma once

#include <mpi.h>

namespace edgewise {

// clang-format off
#define EDGEWISE_MPI_FUNCTIONS(each) \
    each(Allgatherv) each(Allreduce) each(Alltoall) each(Comm_dup) each(Comm_rank) each(Comm_size) \
    each(Finalize) each(Get_count) each(Get_library_version) each(Ibarrier) each(Improbe) \
    each(Init_thread) each(Irecv) each(Isend) each(Mrecv) each(Send) each(Test) each(Type_commit) \
    each(Type_contiguous) each(Type_free) each(Waitall)
// clang-format on

/// Open MPI's functions and constants. Its macros such as MPI_FLOAT would link the library, so
/// these members take their place.
struct Mpi {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares that name
#define EDGEWISE_MPI_MEMBER(name) decltype(&MPI_##name) name = nullptr;
    EDGEWISE_MPI_FUNCTIONS(EDGEWISE_MPI_MEMBER)
    MPI_Comm world = nullptr;
    MPI_Op sum = nullptr;
    MPI_Op maximum = nullptr;
    MPI_Datatype byte = nullptr;
    MPI_Datatype uint8 = nullptr;
    MPI_Datatype int32 = nullptr;
    MPI_Datatype int64 = nullptr;
    MPI_Datatype float32 = nullptr;
    MPI_Datatype float64 = nullptr;
};

/// The first call loads the library, so that a single process runs where it is not installed.
const Mpi& mpi();

}  // namespace edgewise
