#include "core/engine/distributed/mpi_library.h"

#include "core/base/shared_library.h"
#include "core/machine/launched_rank.h"

namespace edgewise {

const Mpi& mpi() {
    static const Mpi loaded = [] {
        const SharedLibrary library(mpi_library_name, [](const std::string& reason) {
            return Error(tr("Several ranks need Open MPI, which cannot be loaded: %1", reason));
        });
        Mpi found;
#define EDGEWISE_FIND_MPI_FUNCTION(name) library.find(found.name, "MPI_" #name);
        EDGEWISE_MPI_FUNCTIONS(EDGEWISE_FIND_MPI_FUNCTION)
        library.find(found.world, "ompi_mpi_comm_world");
        library.find(found.sum, "ompi_mpi_op_sum");
        library.find(found.maximum, "ompi_mpi_op_max");
        library.find(found.byte, "ompi_mpi_byte");
        library.find(found.uint8, "ompi_mpi_uint8_t");
        library.find(found.int32, "ompi_mpi_int32_t");
        library.find(found.int64, "ompi_mpi_int64_t");
        library.find(found.float32, "ompi_mpi_float");
        library.find(found.float64, "ompi_mpi_double");
        return found;
    }();
    return loaded;
}

}  // namespace edgewise
