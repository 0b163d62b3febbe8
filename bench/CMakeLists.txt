add_executable(bench-search search/main.cpp search/simulated_machine.cpp)
target_link_libraries(bench-search PRIVATE edgewise_tuner)

add_executable(bench-roofline roofline/main.cpp)
target_link_libraries(bench-roofline PRIVATE edgewise_benchmarks)

add_executable(bench-threads threads/main.cpp)
target_link_libraries(bench-threads PRIVATE edgewise_tasks)

if(EDGEWISE_WORKBENCH)
    add_executable(bench-workbench
        workbench/main.cpp workbench/opening.cpp workbench/panning.cpp workbench/stalls.cpp
        workbench/watching.cpp)
    target_link_libraries(bench-workbench PRIVATE edgewise_window_driver)
    add_dependencies(bench-workbench programs)
endif()
