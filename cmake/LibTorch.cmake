# Defines the target LibTorch from a conda environment, an unpacked LibTorch archive or a wheel's
# torch folder. find_package(Torch) is avoided: it demands protobuf or a CUDA toolkit.

set(EDGEWISE_LIBTORCH "$ENV{EDGEWISE_LIBTORCH}" CACHE PATH "Folder with LibTorch's lib and include")
set(torch_lib "${EDGEWISE_LIBTORCH}/lib")
if(NOT EXISTS "${torch_lib}/libtorch_cpu.so" OR NOT EXISTS "${EDGEWISE_LIBTORCH}/include/ATen")
    message(FATAL_ERROR
        "No LibTorch in '${EDGEWISE_LIBTORCH}'. Pass -DEDGEWISE_LIBTORCH=DIR, where DIR holds "
        "lib/libtorch_cpu.so and include/ATen, or let ./run download it.")
endif()

file(STRINGS "${EDGEWISE_LIBTORCH}/include/torch/headeronly/version.h" torch_version
     REGEX "define TORCH_VERSION_(MAJOR|MINOR) ")
string(REGEX MATCHALL "[0-9]+" torch_version "${torch_version}")
list(JOIN torch_version . torch_version)

# A conda environment also holds other libraries' headers, which must not hide the system's.
string(MD5 torch_key "${EDGEWISE_LIBTORCH}")
set(torch_include "${PROJECT_BINARY_DIR}/libtorch-${torch_key}")
file(MAKE_DIRECTORY "${torch_include}")
foreach(folder ATen c10 caffe2 torch fmt)
    if(EXISTS "${EDGEWISE_LIBTORCH}/include/${folder}")
        file(CREATE_LINK "${EDGEWISE_LIBTORCH}/include/${folder}" "${torch_include}/${folder}"
             SYMBOLIC)
    endif()
endforeach()

# For its half-precision type, which needs no library.
add_library(LibTorchHeaders INTERFACE IMPORTED)
target_include_directories(LibTorchHeaders INTERFACE "${torch_include}")

add_library(LibTorch INTERFACE IMPORTED)
target_link_libraries(LibTorch INTERFACE
    LibTorchHeaders "${torch_lib}/libtorch_cpu.so" "${torch_lib}/libc10.so")
# Its folder goes first at run time, so that the process has one OpenMP runtime: LibTorch's. CMake
# would warn of just that, so the path is set by hand and hidden from its own reckoning. It leads
# through a link beside the programs, where an installation has a copy.
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
file(CREATE_LINK "${torch_lib}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/libtorch" SYMBOLIC)
# In a file, since CMake does not escape a dollar sign in a link option.
set(libtorch_rpath "@${PROJECT_BINARY_DIR}/libtorch-rpath")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/libtorch-rpath" CONTENT "-Wl,-rpath,$ORIGIN/libtorch")
target_link_options(LibTorch INTERFACE "${libtorch_rpath}")
list(APPEND CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES "${torch_lib}")
# conda's LibTorch needs the newer C++ library that comes with it.
if(EXISTS "${torch_lib}/libstdc++.so.6")
    target_link_libraries(LibTorch INTERFACE "${torch_lib}/libstdc++.so.6")
endif()
