#pragma once

#include <cuda_runtime.h>

#include <vector>

// NCCL's calls, with the sum left to the emulation's settings.

enum ncclResult_t { ncclSuccess, ncclInvalidArgument, ncclRemoteError };
enum ncclDataType_t { ncclFloat };
enum ncclRedOp_t { ncclSum };
using ncclComm_t = void*;
struct ncclUniqueId {
    char internal[128];
};

inline const char* ncclGetErrorString(ncclResult_t /*status*/) {
    return "the emulation refused";
}
inline ncclResult_t ncclGetUniqueId(ncclUniqueId* id) {
    id->internal[127] = 1;
    return ncclSuccess;
}
/// It fails for a rank that has not been sent the whole ID.
inline ncclResult_t ncclCommInitRank(ncclComm_t* group, int /*ranks*/, ncclUniqueId id,
                                     int /*rank*/) {
    *group = group;
    return id.internal[127] == 1 ? ncclSuccess : ncclInvalidArgument;
}
inline ncclResult_t ncclCommAbort(ncclComm_t /*group*/) {
    return ncclSuccess;
}
inline ncclResult_t ncclCommGetAsyncError(ncclComm_t /*group*/, ncclResult_t* status) {
    *status = edgewise::emulation::settings.has_lost_a_rank ? ncclRemoteError : ncclSuccess;
    return ncclSuccess;
}
inline ncclResult_t ncclAllReduce(const void* from, void* to, std::size_t count,
                                  ncclDataType_t /*type*/, ncclRedOp_t /*operation*/,
                                  ncclComm_t group, cudaStream_t stream) {
    if (group == nullptr || from != to) return ncclInvalidArgument;
    // This stands in for work on the GPU, so its copies and its wait are not the host's.
    const auto before = edgewise::emulation::counts;
    std::vector<float> values(count);
    cudaMemcpyAsync(values.data(), from, 4 * count, cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);
    edgewise::emulation::settings.sum_over_ranks(values);
    cudaMemcpyAsync(to, values.data(), 4 * count, cudaMemcpyHostToDevice, stream);
    edgewise::emulation::counts = before;
    return ncclSuccess;
}
