# Lists of files, which the tests also build against their emulation of CUDA.

set(edgewise_gpu_sources
    cuda_gpu.cu staging.cu
    kernels/attention.cu kernels/edge_messages.cu kernels/edge_reductions.cu kernels/loss.cu
    kernels/mixture.cu kernels/row_maps.cu
    loader/edge_weights.cu loader/fetcher.cu loader/primitives.cu loader/row_cache.cu
    loader/sampler.cu)
list(TRANSFORM edgewise_gpu_sources PREPEND "${CMAKE_CURRENT_LIST_DIR}/")

# What the check of loading borrows from the core. None of it may need more than LibTorch's
# headers.
set(edgewise_loading_sources
    base/error.cpp base/half.cpp base/parallel.cpp base/system.cpp base/temporary_file.cpp
    base/text.cpp machine/cgroup_memory.cpp machine/memory.cpp machine/spilling.cpp
    engine/device/gpu_arena.cpp engine/device/placement.cpp
    engine/features/cache_policy.cpp engine/features/feature_store.cpp
    engine/features/row_cache.cpp
    graph/adjacency.cpp graph/hidden_edges.cpp graph/graph.cpp graph/edge_merging.cpp
    engine/pipeline/gpu_feed.cpp engine/pipeline/loader.cpp engine/pipeline/pipeline.cpp
    engine/sampling/block_builder.cpp engine/sampling/edge_weights.cpp engine/sampling/block_forms.cpp
    engine/sampling/merged_hops.cpp engine/sampling/timed_sampler.cpp
    engine/sampling/full_sampler.cpp engine/sampling/neighbor_sampler.cpp)
list(TRANSFORM edgewise_loading_sources PREPEND "${CMAKE_CURRENT_LIST_DIR}/../core/")
list(APPEND edgewise_loading_sources "${CMAKE_CURRENT_LIST_DIR}/check/plain_rows.cpp")
