add_executable(bench-search search/main.cpp search/simulated_machine.cpp)
target_link_libraries(bench-search PRIVATE edgewise_tuner)

if(EDGEWISE_WORKBENCH)
    add_executable(bench-workbench
        workbench/main.cpp workbench/opening.cpp workbench/panning.cpp workbench/stalls.cpp
        workbench/watching.cpp)
    target_link_libraries(bench-workbench PRIVATE edgewise_window_driver)
    add_dependencies(bench-workbench programs)
endif()
