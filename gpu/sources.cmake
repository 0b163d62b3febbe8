# Lists of files, which the tests also build against their emulation of CUDA.

set(edgewise_gpu_sources
    cuda_gpu.cu
    kernels/activation.cu kernels/attention.cu kernels/edge_reductions.cu kernels/mixture.cu
    loader/edge_weights.cu loader/fetcher.cu loader/primitives.cu loader/row_cache.cu
    loader/sampler.cu)
list(TRANSFORM edgewise_gpu_sources PREPEND "${CMAKE_CURRENT_LIST_DIR}/")

# What the check of loading borrows from the core. None of it may need another library.
set(edgewise_loading_sources
    base/error.cpp base/parallel.cpp base/text.cpp
    device/gpu_arena.cpp device/placement.cpp
    features/cache_policy.cpp features/feature_store.cpp features/row_cache.cpp
    graph/adjacency.cpp graph/graph.cpp
    pipeline/gpu_feed.cpp pipeline/loader.cpp pipeline/pipeline.cpp
    sampling/block_builder.cpp sampling/edge_weights.cpp sampling/full_sampler.cpp
    sampling/neighbor_sampler.cpp)
list(TRANSFORM edgewise_loading_sources PREPEND "${CMAKE_CURRENT_LIST_DIR}/../core/")
