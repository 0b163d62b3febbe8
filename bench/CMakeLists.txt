add_executable(bench-search search/main.cpp search/simulated_machine.cpp)
target_link_libraries(bench-search PRIVATE edgewise_tuner)
