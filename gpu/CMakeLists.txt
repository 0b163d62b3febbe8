# The CUDA back end, and edgewise-gpu-check. Configured on its own, this folder needs only the CUDA
# Toolkit and a Python with torch.
cmake_minimum_required(VERSION 3.25)

if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
    # Code for 8.0 also runs on 8.6 and 8.9, and GPUs without code here compile the PTX of 9.0.
    set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90)
    set(adds_blackwell ON)
endif()
set(root "${CMAKE_CURRENT_SOURCE_DIR}/..")

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    project(EdgewiseGpu LANGUAGES CXX)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    if(NOT EDGEWISE_LIBTORCH)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        execute_process(
            COMMAND "${Python3_EXECUTABLE}" -c "import torch; print(torch.__path__[0])"
            OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        set(EDGEWISE_LIBTORCH "${folder}" CACHE PATH "Folder with LibTorch's lib and include")
    endif()
    include(../cmake/Toolchain.cmake)
    include(../cmake/LibTorch.cmake)
    set(is_standalone ON)
endif()

if(NOT EXISTS "${EDGEWISE_LIBTORCH}/lib/libtorch_cuda.so")
    message(FATAL_ERROR "The LibTorch in '${EDGEWISE_LIBTORCH}' was built without CUDA.")
endif()

enable_language(CUDA)
if(adds_blackwell AND CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
    list(APPEND CMAKE_CUDA_ARCHITECTURES 100-real 120-real)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CUDA_STANDARD 20)
# CMake before 3.25.2 does not know that nvcc has C++20.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
include(sources.cmake)

# LibTorch's own NCCL comes first, since a process can only have one.
file(REAL_PATH "${EDGEWISE_LIBTORCH}/lib/libtorch_cuda.so" torch_cuda)
cmake_path(GET torch_cuda PARENT_PATH torch_folder)
set(nccl_roots "${torch_folder}/.." "${torch_folder}/../../nvidia/nccl"
    "${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}")
find_path(NCCL_INCLUDE_DIR nccl.h HINTS ${nccl_roots} PATH_SUFFIXES include REQUIRED)
find_library(NCCL_LIBRARY NAMES libnccl.so.2 HINTS ${nccl_roots} PATH_SUFFIXES lib lib64 REQUIRED)
# Its folder may hold other libraries' headers too, which must not hide the system's.
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/nccl")
file(CREATE_LINK "${NCCL_INCLUDE_DIR}/nccl.h" "${CMAKE_CURRENT_BINARY_DIR}/nccl/nccl.h" SYMBOLIC)

add_library(edgewise_gpu SHARED ${edgewise_gpu_sources} "${root}/core/base/text.cpp")
set_target_properties(edgewise_gpu PROPERTIES UNITY_BUILD OFF
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_include_directories(edgewise_gpu PRIVATE "${root}")
target_include_directories(edgewise_gpu SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/nccl")
target_compile_options(edgewise_gpu PRIVATE
    $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda --expt-relaxed-constexpr>)
target_link_libraries(edgewise_gpu PRIVATE "${NCCL_LIBRARY}")
# CMake would leave LibTorch's folder out of the run-time path, and the system's NCCL would load.
cmake_path(GET NCCL_LIBRARY PARENT_PATH nccl_folder)
target_link_options(edgewise_gpu PRIVATE LINKER:--no-undefined
    "${libtorch_rpath}" "LINKER:-rpath,${nccl_folder}")

add_executable(edgewise-gpu-check check/main.cpp check/layers.cpp check/inputs.cpp check/loading.cpp)
set_target_properties(edgewise-gpu-check PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
add_dependencies(edgewise-gpu-check edgewise_gpu)
if(is_standalone)
    find_package(OpenMP REQUIRED COMPONENTS CXX)
    set(for_layers base/system.cpp engine/device/gpu_library.cpp engine/ops/cuda_backend.cpp
        engine/ops/device.cpp engine/ops/dispatch.cpp engine/ops/gpu_linear.cpp
        engine/ops/gpu_operators.cpp engine/ops/gpu_passes.cpp engine/ops/reference.cpp engine/ops/traffic.cpp)
    list(TRANSFORM for_layers PREPEND "${root}/core/")
    target_sources(edgewise-gpu-check PRIVATE ${for_layers} ${edgewise_loading_sources})
    target_include_directories(edgewise-gpu-check PRIVATE "${root}")
    target_link_libraries(edgewise-gpu-check PRIVATE LibTorch OpenMP::OpenMP_CXX ${CMAKE_DL_LIBS})
else()
    target_link_libraries(edgewise-gpu-check PRIVATE edgewise_engine)
endif()
