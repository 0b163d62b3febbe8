file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
file(GLOB cli_headers CONFIGURE_DEPENDS cli/*.h)
add_library(edgewise_cli OBJECT ${cli_sources})
edgewise_headers(edgewise_cli ${cli_headers})
target_link_libraries(edgewise_cli PUBLIC edgewise_runs CLI11::CLI11)
add_executable(edgewise)
target_link_libraries(edgewise PRIVATE edgewise_cli)

add_library(edgewise_worker_commands STATIC worker/worker.cpp)
target_link_libraries(edgewise_worker_commands PUBLIC edgewise_measuring)
add_executable(edgewise-worker worker/main.cpp)
target_link_libraries(edgewise-worker PRIVATE edgewise_worker_commands)

# torch.ops.edgewise.* for Python. It lies beside the programs, where `edgewise doctor` finds it.
add_library(edgewise_torch_ops MODULE torch_ops/operators.cpp torch_ops/prepared_graph.cpp)
set_target_properties(edgewise_torch_ops PROPERTIES OUTPUT_NAME edgewise_ops
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(edgewise_torch_ops PRIVATE edgewise_engine)
target_link_options(edgewise_torch_ops PRIVATE LINKER:--exclude-libs,ALL)

add_custom_target(programs DEPENDS edgewise edgewise-worker edgewise_torch_ops)
if(EDGEWISE_CUDA)
    add_dependencies(programs edgewise_gpu)
endif()

if(EDGEWISE_WORKBENCH)
    add_executable(edgewise-workbench workbench/main.cpp)
    target_link_libraries(edgewise-workbench PRIVATE edgewise_widgets)
    add_dependencies(programs edgewise-workbench)
endif()
