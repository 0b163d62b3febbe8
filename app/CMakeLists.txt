add_executable(edgewise
    cli/bench_commands.cpp cli/console.cpp cli/context.cpp cli/data_commands.cpp
    cli/import_command.cpp cli/main.cpp cli/run_commands.cpp cli/system_commands.cpp
    cli/train_commands.cpp cli/training_report.cpp)
target_link_libraries(edgewise PRIVATE edgewise_bench CLI11::CLI11)

add_executable(edgewise-worker worker/main.cpp)
target_link_libraries(edgewise-worker PRIVATE edgewise_lab)

add_custom_target(programs DEPENDS edgewise edgewise-worker)

if(EDGEWISE_WORKBENCH)
    add_executable(edgewise-workbench workbench/main.cpp)
    target_link_libraries(edgewise-workbench PRIVATE edgewise_widgets)
    add_dependencies(programs edgewise-workbench)
endif()
