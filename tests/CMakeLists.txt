# A few programs hold all the tests, since each program costs a link and a pass over Qt's headers.
# Every file is one CTest test, named after it.

add_library(edgewise_test_support STATIC
    support/helpers.cpp support/http_server.cpp support/importing.cpp support/made_up_runs.cpp
    support/python.cpp support/registry.cpp)
target_link_libraries(edgewise_test_support PUBLIC edgewise_bench edgewise_results Qt6::Test PRIVATE ZLIB::ZLIB)
target_compile_definitions(edgewise_test_support PRIVATE "EDGEWISE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

function(edgewise_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WITHOUT_PROGRAMS" "MAIN" "TESTS;HELPERS;LIBRARIES")
    list(TRANSFORM arg_TESTS APPEND _test.cpp OUTPUT_VARIABLE sources)
    add_executable(${program} ${arg_MAIN} ${arg_HELPERS} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE edgewise_test_support ${arg_LIBRARIES})
    if(NOT arg_WITHOUT_PROGRAMS)
        add_dependencies(${program} programs)
    endif()
    foreach(test IN LISTS arg_TESTS)
        cmake_path(GET test FILENAME name)
        add_test(NAME ${test} COMMAND ${program} ${name})
        set_tests_properties(${test} PROPERTIES TIMEOUT 600 LABELS ${program}
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;OMP_WAIT_POLICY=passive"
            SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
    endforeach()
endfunction()

edgewise_test_program(core-tests WITHOUT_PROGRAMS MAIN support/console_main.cpp
    TESTS base/files base/random base/text
          graph/graph formats/arrays formats/meshes
          datasets/array_import datasets/download datasets/fetch datasets/limits
          datasets/numbered_graphs datasets/point_clouds datasets/real_datasets
          datasets/round_trips datasets/standard_layouts datasets/store datasets/table_import
          datasets/table_layouts datasets/deceptive_files datasets/typed_graphs
          datasets/edge_ends datasets/label_choice datasets/refreshing datasets/splits
          features/caches kernels/threads partition/partitions
          datasets/feature_columns encoding/encoding features/spectral scoring/scores
          experiment/recipes fuzz/parsers
          sampling/labor sampling/samplers sampling/subgraphs tuner/binding tuner/search
          experiment/config experiment/grid experiment/placement
          workspace/housekeeping workspace/workspace analysis/advice analysis/bands
          analysis/comparison launch/queue_plan bench/results
          base/cgroups launch/mpirun workspace/outputs workspace/read_only
    LIBRARIES edgewise_fuzz_targets)
set_property(TEST base/files graph/graph datasets/download datasets/fetch datasets/round_trips
                  datasets/point_clouds features/caches kernels/threads workspace/workspace
             APPEND PROPERTY LABELS threads)
add_executable(planted-race base/planted_race.cpp)
target_link_libraries(planted-race PRIVATE edgewise_base)

add_library(edgewise_engine_test_support STATIC models/variant_case.cpp training/local_run.cpp)
target_link_libraries(edgewise_engine_test_support PUBLIC edgewise_lab edgewise_test_support)
# Qt's "slots" macro breaks LibTorch's headers.
target_compile_definitions(edgewise_engine_test_support PUBLIC QT_NO_KEYWORDS)

edgewise_test_program(engine-tests MAIN support/console_main.cpp
    TESTS ops/operators models/peer_layers models/variants lab/meters
          training/edge_models training/loss training/model_options training/peers
          training/storage training/trainer
    LIBRARIES edgewise_engine_test_support)

# Each processor would otherwise test only its own way of prefetching.
foreach(level IN ITEMS 1 2)
    add_test(NAME ops/operators-prefetch-${level} COMMAND engine-tests operators)
    set_tests_properties(ops/operators-prefetch-${level} PROPERTIES TIMEOUT 600
        ENVIRONMENT "OMP_WAIT_POLICY=passive;EDGEWISE_PREFETCH_LEVEL=${level}")
endforeach()

include(gpu/Emulation.cmake)

edgewise_test_program(cli-tests MAIN support/console_main.cpp
    TESTS cli/accuracy cli/bench cli/commands cli/comparing cli/faults cli/fetching cli/importing
          cli/heads cli/hosts cli/loading cli/parts cli/predict cli/python cli/queue cli/ranks
          cli/endurance cli/formats cli/installing cli/manual cli/tuning cli/defaults
          cli/safeguards
    HELPERS cli/shell.cpp)
# Another worker would share their libraries' pages, and change the memory that they measure.
set_tests_properties(cli/endurance cli/loading cli/ranks PROPERTIES RUN_SERIAL ON)
target_compile_definitions(cli-tests PRIVATE "EDGEWISE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\""
    "EDGEWISE_CMAKE=\"${CMAKE_COMMAND}\"")

if(EDGEWISE_WORKBENCH)
    add_library(edgewise_window_driver STATIC workbench/driver.cpp)
    target_link_libraries(edgewise_window_driver PUBLIC edgewise_test_support edgewise_widgets)

    edgewise_test_program(workbench-tests MAIN workbench/main.cpp
        TESTS workbench/experiment workbench/importing workbench/journeys workbench/kernels
              workbench/loader workbench/partitions workbench/plots workbench/runs workbench/tour
              workbench/tuner
              workbench/mishaps
        HELPERS workbench/inspection.cpp
        LIBRARIES edgewise_window_driver)
    get_test_property(workbench/tour ENVIRONMENT environment)
    foreach(language IN ITEMS de zh_CN)
        add_test(NAME workbench/tour-${language} COMMAND workbench-tests tour)
        set_tests_properties(workbench/tour-${language} PROPERTIES TIMEOUT 600
            ENVIRONMENT "${environment};EDGEWISE_TEST_LANGUAGE=${language}")
    endforeach()
endif()
