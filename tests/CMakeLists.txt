# A few programs hold all the tests, since each program costs a link and a pass over Qt's headers.
# Every *_test.cpp in a program's folders is one CTest test, named after its path.

add_library(edgewise_test_support STATIC
    support/helpers.cpp support/http_server.cpp support/importing.cpp support/made_up_runs.cpp
    support/python.cpp support/registry.cpp)
target_link_libraries(edgewise_test_support PUBLIC edgewise_runs Qt6::Test PRIVATE ZLIB::ZLIB)
target_compile_definitions(edgewise_test_support PRIVATE "EDGEWISE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

function(edgewise_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WITHOUT_PROGRAMS" "MAIN" "FOLDERS;HELPERS;LIBRARIES")
    list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${arg_FOLDERS})
    list(TRANSFORM sources REPLACE "_test\\.cpp$" "" OUTPUT_VARIABLE tests)
    add_executable(${program} ${arg_MAIN} ${arg_HELPERS} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE edgewise_test_support ${arg_LIBRARIES})
    if(NOT arg_WITHOUT_PROGRAMS)
        add_dependencies(${program} programs)
    endif()
    foreach(test IN LISTS tests)
        cmake_path(GET test FILENAME name)
        add_test(NAME ${test} COMMAND ${program} ${name})
        set_tests_properties(${test} PROPERTIES TIMEOUT 600 LABELS ${program}
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;OMP_WAIT_POLICY=passive"
            SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
    endforeach()
endfunction()

edgewise_test_program(core-tests WITHOUT_PROGRAMS MAIN support/console_main.cpp
    FOLDERS base data engine/features engine/kernels engine/pipeline engine/sampling experiment
            figures fuzz graph job lab/benchmarks machine metrics runs
    LIBRARIES edgewise_fuzz_targets edgewise_pipeline)
set_property(TEST base/files graph/graph data/download/download data/layouts/point_clouds
                  data/library/fetch data/store/round_trips engine/features/caches
                  engine/kernels/threads runs/workspace/workspace
             APPEND PROPERTY LABELS threads)
add_executable(planted-race base/planted_race.cpp)
target_link_libraries(planted-race PRIVATE edgewise_base)

add_library(edgewise_engine_test_support STATIC
    learning/models/variant_case.cpp learning/training/local_run.cpp)
target_link_libraries(edgewise_engine_test_support PUBLIC edgewise_measuring edgewise_test_support)
# Qt's "slots" macro breaks LibTorch's headers.
target_compile_definitions(edgewise_engine_test_support PUBLIC QT_NO_KEYWORDS)

edgewise_test_program(engine-tests MAIN support/console_main.cpp
    FOLDERS engine/ops lab/measuring learning
    LIBRARIES edgewise_engine_test_support)

# Each processor would otherwise test only its own way of prefetching.
foreach(level IN ITEMS 1 2)
    add_test(NAME engine/ops/operators-prefetch-${level} COMMAND engine-tests operators)
    set_tests_properties(engine/ops/operators-prefetch-${level} PROPERTIES TIMEOUT 600
        ENVIRONMENT "OMP_WAIT_POLICY=passive;EDGEWISE_PREFETCH_LEVEL=${level}")
endforeach()

include(gpu/Emulation.cmake)

edgewise_test_program(cli-tests MAIN support/console_main.cpp
    FOLDERS app/cli HELPERS app/cli/shell.cpp)
# Another worker would share their libraries' pages, and change the memory that they measure.
set_tests_properties(app/cli/endurance app/cli/loading app/cli/ranks PROPERTIES RUN_SERIAL ON)
target_compile_definitions(cli-tests PRIVATE "EDGEWISE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\""
    "EDGEWISE_CMAKE=\"${CMAKE_COMMAND}\"")

if(EDGEWISE_WORKBENCH)
    add_library(edgewise_window_driver STATIC app/workbench/driver.cpp)
    target_link_libraries(edgewise_window_driver PUBLIC edgewise_test_support edgewise_widgets)

    edgewise_test_program(workbench-tests MAIN app/workbench/main.cpp
        FOLDERS app/workbench
        HELPERS app/workbench/inspection.cpp
        LIBRARIES edgewise_window_driver)
    get_test_property(app/workbench/tour ENVIRONMENT environment)
    foreach(language IN ITEMS de zh_CN)
        add_test(NAME app/workbench/tour-${language} COMMAND workbench-tests tour)
        set_tests_properties(app/workbench/tour-${language} PROPERTIES TIMEOUT 600
            ENVIRONMENT "${environment};EDGEWISE_TEST_LANGUAGE=${language}")
    endforeach()
endif()
