# Every folder is a library of all the sources in it. docs/internals/architecture.md says what each
# is for.

edgewise_core_library(base
    PUBLIC nlohmann_json::nlohmann_json Threads::Threads
    # A library for Python must use the OpenMP runtime that torch has loaded, not bring its own.
    PRIVATE LibTorchHeaders ${CMAKE_DL_LIBS}
            "$<$<NOT:$<IN_LIST:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY$<SEMICOLON>SHARED_LIBRARY>>:OpenMP::OpenMP_CXX>")

set(revision_header "${CMAKE_CURRENT_BINARY_DIR}/revision/edgewise_revision.h")
add_custom_target(edgewise_revision
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${revision_header}"
            -P "${PROJECT_SOURCE_DIR}/cmake/WriteRevision.cmake"
    BYPRODUCTS "${revision_header}" COMMENT "Reading the source revision" VERBATIM)
add_dependencies(edgewise_base edgewise_revision)
target_include_directories(edgewise_base SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/revision")
set_source_files_properties(base/build_info.cpp PROPERTIES COMPILE_DEFINITIONS
    "EDGEWISE_VERSION=\"${PROJECT_VERSION}\";EDGEWISE_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")

edgewise_core_library(machine USES base PRIVATE PkgConfig::Highway PkgConfig::Hwloc)
# A program that only asks about memory then does not load hwloc.
set_target_properties(edgewise_machine PROPERTIES UNITY_BUILD OFF)
edgewise_core_library(graph USES machine)
edgewise_core_library(metrics USES graph PRIVATE Eigen3::Eigen)

edgewise_core_library(data/encoding USES graph)
# At -O2, GCC leaves the loops over a row's columns without vector instructions.
target_compile_options(edgewise_encoding PRIVATE $<$<CONFIG:Release>:-O3>)
edgewise_core_library(data/formats USES graph
    PRIVATE ICU::i18n ICU::uc PkgConfig::LibZip PkgConfig::Utf8Proc ZLIB::ZLIB date::date
            pugixml::pugixml ${CMAKE_DL_LIBS})
# HDF5, libarchive and libcurl are loaded when they are needed, so the build takes only their headers.
target_include_directories(edgewise_formats SYSTEM PRIVATE ${Hdf5_INCLUDE_DIRS} ${LibArchive_INCLUDE_DIRS})
target_compile_definitions(edgewise_formats PRIVATE "EDGEWISE_HDF5_LIBRARY=\"${hdf5_library}\"")
edgewise_core_library(data/download USES base PRIVATE PkgConfig::XxHash ${CMAKE_DL_LIBS})
target_include_directories(edgewise_download SYSTEM PRIVATE ${LibCurl_INCLUDE_DIRS})
edgewise_core_library(data/store USES data/encoding data/formats
    PRIVATE PkgConfig::XxHash date::date)
edgewise_core_library(data/tables USES data/store PRIVATE date::date)
edgewise_core_library(data/layouts USES data/tables)
edgewise_core_library(data/library USES data/download data/layouts PRIVATE PkgConfig::XxHash)
edgewise_core_library(data/partition USES data/library PRIVATE "${METIS_LIBRARY}")
target_include_directories(edgewise_partition SYSTEM PRIVATE "${METIS_INCLUDE_DIR}")

# The engine comes before experiments and runs, so it can know nothing of them.
edgewise_core_library(engine/sampling USES graph)
edgewise_core_library(engine/kernels USES graph PUBLIC PkgConfig::Highway)
edgewise_core_library(engine/features USES data/encoding engine/kernels
    PRIVATE Eigen3::Eigen PkgConfig::LibUring)
edgewise_core_library(engine/device USES engine/features engine/kernels engine/sampling
    PUBLIC ${CMAKE_DL_LIBS})
edgewise_core_library(engine/pipeline USES engine/device)
edgewise_core_library(engine/ops USES engine/device PUBLIC LibTorch)
set_target_properties(edgewise_ops PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# MPI is loaded when it is needed. The linker drops the library, and keeps its folder as a path.
edgewise_core_library(engine/distributed USES data/store engine/features engine/sampling
    PRIVATE MPI::MPI_C)
target_compile_definitions(edgewise_distributed PUBLIC OMPI_SKIP_MPICXX)
target_include_directories(edgewise_distributed SYSTEM INTERFACE ${MPI_C_INCLUDE_DIRS})

# Highway makes its files include themselves, and the others bring headers that no neighbour needs.
set_source_files_properties(
    engine/kernels/activation_vectors.cpp engine/kernels/column_vectors.cpp
    engine/kernels/edge_vectors.cpp engine/kernels/message_vectors.cpp
    engine/kernels/head_vectors.cpp engine/kernels/machine_limits.cpp engine/kernels/row_vectors.cpp
    engine/kernels/softmax_loss.cpp engine/kernels/tile_products.cpp
    base/half.cpp data/formats/text_encoding.cpp engine/features/spectral_coordinates.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

edgewise_core_library(figures USES engine/kernels PRIVATE Eigen3::Eigen)
edgewise_core_library(data/exploration USES data/partition figures)
edgewise_core_library(experiment/catalogue USES data/store engine/sampling metrics)
edgewise_core_library(experiment/settings USES data/partition engine/device experiment/catalogue
    PRIVATE tomlplusplus::tomlplusplus)

edgewise_core_library(job USES experiment/settings)

edgewise_core_library(learning/models USES engine/ops job)
edgewise_core_library(learning/training USES engine/distributed engine/pipeline job learning/models)
edgewise_core_library(learning/tasks USES learning/training)

edgewise_core_library(runs/tuner USES job PRIVATE Eigen3::Eigen)
edgewise_core_library(runs/workspace USES job PRIVATE SQLiteCpp SQLite::SQLite3)
edgewise_core_library(runs/launch USES runs/tuner runs/workspace)
edgewise_core_library(runs/queue USES runs/launch)
edgewise_core_library(runs/analysis USES runs/tuner runs/workspace)
edgewise_core_library(runs/search USES runs/analysis runs/queue)
edgewise_core_library(runs/export USES runs/launch)

edgewise_core_library(runs/results USES data/exploration runs/analysis runs/export)
edgewise_core_library(lab/benchmarks USES runs/launch)
edgewise_core_library(lab/measuring USES lab/benchmarks learning/tasks)

edgewise_keep_apart(core/learning core/runs)
edgewise_refuse_stray_files()

# Sampling, features, kernels and operators, without MPI.
add_library(edgewise_engine INTERFACE)
target_link_libraries(edgewise_engine INTERFACE edgewise_ops edgewise_pipeline)
# All that the command line and the window need. None of it links LibTorch or MPI.
add_library(edgewise_runs INTERFACE)
target_link_libraries(edgewise_runs INTERFACE
    edgewise_benchmarks edgewise_results edgewise_search)

# The libraries for Python are made of the programs' own objects. Without interposition the compiler
# inlines as it would for a program, and the programs' linker removes the indirection.
get_property(shared_folders GLOBAL PROPERTY EDGEWISE_REACHABLE_core/learning/tasks)
foreach(folder IN LISTS shared_folders)
    cmake_path(GET folder FILENAME name)
    set_target_properties(edgewise_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(edgewise_${name} PRIVATE -fno-semantic-interposition)
endforeach()
