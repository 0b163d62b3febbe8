# The entry point is compiled in every build, so that it is checked like the rest.
add_library(edgewise_fuzz_targets OBJECT libfuzzer_entry.cpp targets.cpp)
target_link_libraries(edgewise_fuzz_targets PUBLIC edgewise_partition)
target_compile_definitions(edgewise_fuzz_targets
    PRIVATE "EDGEWISE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

if(EDGEWISE_FUZZ)
    add_executable(fuzz-parsers)
    target_link_libraries(fuzz-parsers PRIVATE edgewise_fuzz_targets)
    target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)
endif()
