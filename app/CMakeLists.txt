file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
file(GLOB cli_headers CONFIGURE_DEPENDS cli/*.h)
add_library(edgewise_cli OBJECT ${cli_sources})
edgewise_headers(edgewise_cli ${cli_headers})
target_link_libraries(edgewise_cli PUBLIC edgewise_runs CLI11::CLI11)
add_executable(edgewise)
target_link_libraries(edgewise PRIVATE edgewise_cli)

add_library(edgewise_worker_jobs STATIC worker/jobs.cpp)
set_target_properties(edgewise_worker_jobs PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(edgewise_worker_jobs PUBLIC edgewise_tasks)
add_library(edgewise_worker_commands STATIC worker/worker.cpp)
target_link_libraries(edgewise_worker_commands PUBLIC edgewise_measuring edgewise_worker_jobs)
add_executable(edgewise-worker worker/main.cpp)
target_link_libraries(edgewise-worker PRIVATE edgewise_worker_commands)

# The operators and the sampler for Python. It lies beside the programs, where `edgewise doctor`
# finds it.
add_library(edgewise_torch_ops SHARED torch_ops/layer_graph.cpp torch_ops/operators.cpp
    torch_ops/prepared_graph.cpp torch_ops/subgraph_sampler.cpp)
set_target_properties(edgewise_torch_ops PROPERTIES OUTPUT_NAME edgewise_ops)
target_link_libraries(edgewise_torch_ops PRIVATE edgewise_engine)

# The worker as a library, for users' models. They may use the operators too, and a process can only
# have one engine, so it takes from the library above all that is in there.
add_library(edgewise_python_worker MODULE worker/in_python.cpp)
set_target_properties(edgewise_python_worker PROPERTIES OUTPUT_NAME edgewise_worker)
target_link_libraries(edgewise_python_worker PRIVATE edgewise_torch_ops edgewise_worker_jobs)
set_property(TARGET edgewise_python_worker APPEND PROPERTY INSTALL_RPATH $ORIGIN)
set_target_properties(edgewise_torch_ops edgewise_python_worker PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# The package lies beside the programs too, so that they can start a worker in Python.
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/python" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/python" SYMBOLIC)
file(CONFIGURE OUTPUT "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/build.json"
     CONTENT "{\"version\": \"${PROJECT_VERSION}\", \"torch\": \"${torch_version}\"}\n")

if(TARGET Arrow)
    file(GLOB arrow_sources CONFIGURE_DEPENDS arrow_library/*.cpp)
    add_library(edgewise_arrow MODULE ${arrow_sources})
    target_include_directories(edgewise_arrow PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(edgewise_arrow PRIVATE Arrow)
    set_target_properties(edgewise_arrow PROPERTIES CXX_VISIBILITY_PRESET hidden
        INSTALL_RPATH $ORIGIN/arrow INSTALL_RPATH_USE_LINK_PATH OFF
        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_dependencies(edgewise edgewise_arrow)
endif()

add_custom_target(programs DEPENDS edgewise edgewise-worker edgewise_python_worker)
if(EDGEWISE_CUDA)
    add_dependencies(programs edgewise_gpu)
endif()

if(EDGEWISE_WORKBENCH)
    add_executable(edgewise-workbench workbench/main.cpp)
    target_link_libraries(edgewise-workbench PRIVATE edgewise_widgets)
    add_dependencies(programs edgewise-workbench)
endif()

# A sanitizer brings an allocator of its own.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    add_library(edgewise_spilling_new OBJECT spilling_new.cpp)
    target_link_libraries(edgewise_spilling_new PRIVATE edgewise_machine)
    foreach(program IN ITEMS edgewise edgewise-worker edgewise-workbench)
        if(TARGET ${program})
            target_link_libraries(${program} PRIVATE edgewise_spilling_new)
        endif()
    endforeach()
endif()
