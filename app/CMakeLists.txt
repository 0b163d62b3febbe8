add_executable(edgewise
    cli/bench_commands.cpp cli/compare_commands.cpp cli/completion.cpp cli/console.cpp
    cli/context.cpp cli/data_commands.cpp cli/dry_runs.cpp cli/housekeeping_commands.cpp
    cli/import_command.cpp cli/loader_command.cpp cli/main.cpp cli/parameter_flags.cpp
    cli/partition_command.cpp cli/predict_command.cpp cli/queue_commands.cpp cli/reference.cpp
    cli/run_choice.cpp cli/run_commands.cpp cli/system_commands.cpp cli/train_commands.cpp
    cli/training_report.cpp cli/verify_command.cpp
    cli/import_flags.cpp)
target_link_libraries(edgewise PRIVATE edgewise_bench edgewise_results CLI11::CLI11)

add_executable(edgewise-worker worker/main.cpp)
target_link_libraries(edgewise-worker PRIVATE edgewise_lab)

# torch.ops.edgewise.* for Python. It lies beside the programs, where `edgewise doctor` finds it.
add_library(edgewise_torch_ops MODULE torch_ops/operators.cpp torch_ops/prepared_graph.cpp)
set_target_properties(edgewise_torch_ops PROPERTIES OUTPUT_NAME edgewise_ops
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(edgewise_torch_ops PRIVATE edgewise_ops)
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
