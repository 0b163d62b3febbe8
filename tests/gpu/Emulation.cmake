# The sources of gpu/, compiled for the host against an emulation of CUDA, once for each sanitizer.

find_package(Boost REQUIRED COMPONENTS context)
include("${PROJECT_SOURCE_DIR}/gpu/sources.cmake")
set_source_files_properties(${edgewise_gpu_sources} PROPERTIES LANGUAGE CXX)
set(check "${PROJECT_SOURCE_DIR}/gpu/check")

# The sanitizers cannot follow a switch between fibers, so they are told to leave stacks alone.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(address_flags --param=asan-stack=0)
    set(thread_flags --param=tsan-instrument-func-entry-exit=0)
else()
    set(address_flags "SHELL:-mllvm -asan-stack=0")
    set(thread_flags -fno-sanitize-thread-func-entry-exit)
endif()

function(edgewise_emulated_gpu target sanitizers)
    add_library(${target} STATIC ${edgewise_gpu_sources}
        gpu/emulation/blocks.cpp gpu/emulation/device_memory.cpp gpu/emulation/memory.cpp
        gpu/emulation/streams.cpp)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_include_directories(${target} SYSTEM PRIVATE gpu/emulation/include)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${target} PRIVATE -g1 -fsanitize=${sanitizers} -fno-sanitize-recover=all ${ARGN})
    target_link_options(${target} PUBLIC -fsanitize=${sanitizers})
    target_link_libraries(${target} PRIVATE Boost::context Threads::Threads)
endfunction()

edgewise_emulated_gpu(edgewise_gpu_address address,alignment ${address_flags})
set(gpu_tests gpu/gpu_fallback gpu/gpu_kernels gpu/gpu_steps gpu/gpu_loading gpu/gpu_training)
add_library(edgewise_emulated_backend OBJECT gpu/emulated_backend.cpp)
target_link_libraries(edgewise_emulated_backend PUBLIC edgewise_engine edgewise_gpu_address)
edgewise_test_program(gpu-tests MAIN support/console_main.cpp FOLDERS gpu
    HELPERS gpu/small_runs.cpp "${check}/inputs.cpp" "${check}/layers.cpp" "${check}/loading.cpp"
    LIBRARIES edgewise_engine_test_support edgewise_emulated_backend)
add_executable(emulated-worker gpu/worker_main.cpp)
target_link_libraries(emulated-worker PRIVATE edgewise_worker_commands edgewise_emulated_backend)
add_dependencies(gpu-tests emulated-worker)
# scripts/check-cuda builds this for itself. It is here for the compiler's warnings and clang-tidy.
add_library(listed-gpu OBJECT gpu/listed_gpu.cpp)
target_include_directories(listed-gpu PRIVATE "${PROJECT_SOURCE_DIR}")
# LibTorch and MPI keep memory until the process ends.
set_property(TEST ${gpu_tests} APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

edgewise_emulated_gpu(edgewise_gpu_thread thread ${thread_flags})
add_executable(gpu-streams
    gpu/streams_main.cpp "${check}/inputs.cpp" "${check}/loading.cpp" ${edgewise_loading_sources})
set_target_properties(gpu-streams PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(gpu-streams PRIVATE -O1 -g1 -fsanitize=thread)
target_link_libraries(gpu-streams PRIVATE edgewise_gpu_thread LibTorchHeaders OpenMP::OpenMP_CXX)
# clang-tidy reads these same files in the other library.
set_target_properties(edgewise_gpu_thread PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# ThreadSanitizer cannot start where addresses are randomised as widely as newer kernels do.
set(fixed_addresses sh -c [[setarch -R true && exec setarch -R "$@" || exec "$@"]] -)
add_test(NAME gpu/streams COMMAND ${fixed_addresses} $<TARGET_FILE:gpu-streams>)
set_tests_properties(gpu/streams PROPERTIES TIMEOUT 600)
foreach(stream compute transfer)
    set(test gpu/streams_fail_without_${stream}_waits)
    # An index that is read too early can also abort the program, which CTest would not accept.
    add_test(NAME ${test} COMMAND sh -c [["$@" || exit 1]] -
        ${fixed_addresses} $<TARGET_FILE:gpu-streams> ${stream})
    set_tests_properties(${test} PROPERTIES TIMEOUT 600 ENVIRONMENT TSAN_OPTIONS=halt_on_error=1
        PASS_REGULAR_EXPRESSION
        "ThreadSanitizer: (data race|heap-use-after-free)|differ from the CPU|__idx < size")
endforeach()
