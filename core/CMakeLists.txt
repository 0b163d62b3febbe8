edgewise_core_library(base
    SOURCES atomic_file.cpp buffer_pool.cpp build_info.cpp cgroup_memory.cpp error.cpp
            event_counter.cpp huge_page_heap.cpp lock_file.cpp made_once.cpp mapped_file.cpp
            parallel.cpp system.cpp temporary_file.cpp text.cpp
    PUBLIC nlohmann_json::nlohmann_json Threads::Threads
    # A module must use the OpenMP runtime that its host's LibTorch has loaded, not bring its own.
    PRIVATE $<$<NOT:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY>>:OpenMP::OpenMP_CXX>)

set(revision_header "${CMAKE_CURRENT_BINARY_DIR}/revision/edgewise_revision.h")
add_custom_target(edgewise_revision
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${revision_header}"
            -P "${PROJECT_SOURCE_DIR}/cmake/WriteRevision.cmake"
    BYPRODUCTS "${revision_header}" COMMENT "Reading the source revision" VERBATIM)
add_dependencies(edgewise_base edgewise_revision)
target_include_directories(edgewise_base SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/revision")
set_source_files_properties(base/build_info.cpp PROPERTIES COMPILE_DEFINITIONS
    "EDGEWISE_VERSION=\"${PROJECT_VERSION}\";EDGEWISE_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")

edgewise_core_library(graph
    SOURCES adjacency.cpp generator.cpp graph.cpp node_data.cpp point_clouds.cpp shape_generator.cpp
            statistics.cpp surface_sampler.cpp typed_graph.cpp
    USES base)

edgewise_core_library(encoding
    SOURCES encoder.cpp encoding.cpp fitting.cpp row_sample.cpp
    USES graph)
# At -O2, GCC leaves the loops over a row's columns without vector instructions.
target_compile_options(edgewise_encoding PRIVATE $<$<CONFIG:Release>:-O3>)

edgewise_core_library(scoring
    SOURCES confusion.cpp metric.cpp ranking.cpp score_report.cpp thresholds.cpp
    USES graph)

edgewise_core_library(formats
    SOURCES array.cpp array_set.cpp byte_stream.cpp csv_array.cpp delimited_table.cpp
            filtered_table.cpp hdf5_arrays.cpp input_file.cpp integer_pairs.cpp json_entries.cpp
            json_table.cpp limits.cpp matrix_market.cpp mesh_file.cpp metis.cpp npy.cpp npz.cpp
            off.cpp pickle.cpp ply.cpp pt_reader.cpp pt_writer.cpp row_scanner.cpp sparse_matrix.cpp
            stacked_table.cpp table.cpp text_reader.cpp unicode.cpp zip_archive.cpp zip_writer.cpp
    USES graph
    PRIVATE PkgConfig::LibZip PkgConfig::Utf8Proc ZLIB::ZLIB ${CMAKE_DL_LIBS})
# HDF5 and, below, libcurl are loaded when they are needed, so the build takes only their headers.
target_include_directories(edgewise_formats SYSTEM PRIVATE ${Hdf5_INCLUDE_DIRS})
target_compile_definitions(edgewise_formats PRIVATE "EDGEWISE_HDF5_LIBRARY=\"${hdf5_library}\"")

edgewise_core_library(datasets
    SOURCES array_files.cpp array_import.cpp array_labels.cpp array_store.cpp bipartite_tables.cpp
            column_choices.cpp column_claims.cpp column_roles.cpp column_sample.cpp copy_finder.cpp
            curl_library.cpp data_profile.cpp database_tables.cpp dataset.cpp dataset_encoding.cpp
            dataset_fetch.cpp dataset_info.cpp dataset_splits.cpp dataset_store.cpp
            dataset_summary.cpp dataset_writer.cpp date_column.cpp dates.cpp download.cpp
            edge_roles.cpp edge_table.cpp feature_columns.cpp feature_encoders.cpp feature_spool.cpp
            feature_writer.cpp file_kinds.cpp fragment.cpp graph_source.cpp half_features.cpp
            http_get.cpp id_index.cpp id_spellings.cpp import_preview.cpp import_request.cpp
            label_columns.cpp label_copies.cpp label_rivals.cpp label_values.cpp list_shape.cpp
            mesh_folder.cpp mesh_import.cpp node_ids.cpp node_table.cpp npz_export.cpp
            number_reader.cpp numbered_graphs.cpp partition_folder.cpp partition_import.cpp
            planetoid_import.cpp recognize.cpp sampled_shapes.cpp scalar_encoder.cpp
            split_arrays.cpp standard_layouts.cpp standard_sets.cpp table_cells.cpp
            table_headings.cpp table_import.cpp table_plan.cpp type_names.cpp typed_arrays.cpp
            typed_layouts.cpp typed_tables.cpp used_numbers.cpp vocabulary.cpp
    USES encoding formats
    PRIVATE date::date PkgConfig::XxHash ${CMAKE_DL_LIBS})
target_include_directories(edgewise_datasets SYSTEM PRIVATE ${LibCurl_INCLUDE_DIRS})

edgewise_core_library(partition
    SOURCES fennel.cpp metis_partitioner.cpp part.cpp partition_writer.cpp partitioner.cpp
            partitioning.cpp renumbering.cpp
    USES datasets
    PRIVATE "${METIS_LIBRARY}")
target_include_directories(edgewise_partition SYSTEM PRIVATE "${METIS_INCLUDE_DIR}")

edgewise_core_library(sampling
    SOURCES batch_schedule.cpp block_builder.cpp cluster_plan.cpp edge_weights.cpp full_sampler.cpp
            induced_samplers.cpp labor_sampler.cpp neighbor_sampler.cpp walk_plan.cpp
    USES graph)

edgewise_core_library(features
    SOURCES cache_policy.cpp derived_features.cpp feature_file.cpp feature_store.cpp row_cache.cpp
            shape_points.cpp spectral_coordinates.cpp
    USES encoding
    PRIVATE Eigen3::Eigen PkgConfig::LibUring)
# Eigen's headers take long to compile, and the other files do not need them.
set_source_files_properties(features/spectral_coordinates.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Highway makes these files include themselves, so they cannot share a unity file.
set(vector_sources activation_vectors.cpp edge_vectors.cpp head_vectors.cpp machine_limits.cpp
    row_vectors.cpp softmax_loss.cpp tile_products.cpp)
edgewise_core_library(kernels
    SOURCES aggregate.cpp attention.cpp edge_reductions.cpp edge_tiles.cpp gaussian_mixture.cpp
            graph_linear.cpp linear.cpp nearest_neighbors.cpp prefetch.cpp ${vector_sources}
    USES sampling
    PUBLIC PkgConfig::Highway)
list(TRANSFORM vector_sources PREPEND kernels/)
set_source_files_properties(${vector_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

edgewise_core_library(device
    SOURCES gpu_arena.cpp gpu_library.cpp placement.cpp
    USES features kernels
    PUBLIC ${CMAKE_DL_LIBS})

edgewise_core_library(pipeline
    SOURCES gpu_feed.cpp loader.cpp pipeline.cpp
    USES device)

edgewise_core_library(experiment
    SOURCES catalogue.cpp config_json.cpp description.cpp distribution.cpp feature_matching.cpp
            grid.cpp grid_toml.cpp memory_estimate.cpp model_input.cpp model_schema.cpp
            parameter.cpp parameters.cpp placement_rules.cpp planned_sampling.cpp presets.cpp
            recipe_choice.cpp resolve.cpp run_inputs.cpp toml_limits.cpp training_length.cpp
    USES device partition scoring
    PRIVATE tomlplusplus::tomlplusplus)

edgewise_core_library(tuner
    SOURCES binding.cpp gaussian_process.cpp hardware.cpp search.cpp search_axes.cpp
            search_space.cpp topology.cpp trial_meter.cpp
    USES experiment
    PRIVATE Eigen3::Eigen PkgConfig::Hwloc)

edgewise_core_library(workspace
    SOURCES bench_records.cpp benchmarks.cpp checkpoint_files.cpp csv_export.cpp curves.cpp
            history.cpp housekeeping.cpp outputs.cpp position.cpp queue.cpp read_only_database.cpp
            recorded_values.cpp records.cpp run_rows.cpp runs.cpp source_files.cpp summaries.cpp
            tensorboard_export.cpp tunings.cpp workspace.cpp
    USES tuner
    PRIVATE SQLiteCpp SQLite::SQLite3)

edgewise_core_library(analysis
    SOURCES advice.cpp bands.cpp comparison_tables.cpp figure.cpp run_comparison.cpp run_filter.cpp
            text_table.cpp
    USES workspace)

edgewise_core_library(launch
    SOURCES channel.cpp dispatcher.cpp doctor.cpp dry_run.cpp launchable.cpp memory_check.cpp
            mpirun.cpp parity.cpp process.cpp protocol.cpp queue_plan.cpp recipe_race.cpp
            run_dataset.cpp run_recorder.cpp stretches.cpp submit.cpp supervisor.cpp
            supervisor_link.cpp trial_watcher.cpp tuned_training.cpp tuning_plan.cpp
            worker_command.cpp worker_group.cpp
    USES workspace)

edgewise_core_library(results
    SOURCES predict.cpp prediction_table.cpp pyg_encoding.cpp pyg_module.cpp pyg_weights.cpp
            trained_model.cpp
    USES launch)

edgewise_core_library(bench
    SOURCES bench_job.cpp comparison.cpp dram_profile.cpp layer_bench.cpp loader_bench.cpp
            loader_report.cpp result_files.cpp roofline.cpp studies.cpp study_files.cpp workload.cpp
    USES analysis launch)

# Only the folders from here on may include LibTorch or MPI.

edgewise_core_library(ops
    SOURCES activate.cpp aggregate.cpp cuda_backend.cpp device.cpp edge_operators.cpp
            fused_attention.cpp fused_mixture.cpp gpu_operators.cpp graph_linear.cpp linear.cpp
            nearest_neighbors.cpp reference.cpp tensors.cpp traffic.cpp
    USES device
    PUBLIC LibTorch)
set_target_properties(edgewise_ops PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

edgewise_core_library(distributed
    SOURCES part_client.cpp part_server.cpp process_group.cpp request_service.cpp
    USES features partition sampling
    PRIVATE MPI::MPI_C)
target_compile_definitions(edgewise_distributed PRIVATE OMPI_SKIP_MPICXX)

edgewise_core_library(models
    SOURCES edge_conv_layer.cpp gat_layer.cpp gin_layer.cpp layer.cpp linear_layers.cpp
            monet_layer.cpp network.cpp rgcn_layer.cpp shape_network.cpp typed_input.cpp
    USES experiment ops)

edgewise_core_library(training
    SOURCES batch_maker.cpp checkpoint.cpp class_shards.cpp evaluator.cpp head.cpp
            held_out_scores.cpp loss.cpp model_data.cpp node_classifier.cpp optimiser.cpp
            prediction.cpp rank_data.cpp rank_device.cpp rank_model.cpp shape_classifier.cpp
            tensor_exchange.cpp threads.cpp train.cpp
    USES distributed models pipeline results)

edgewise_core_library(lab
    SOURCES layer_trial.cpp measure.cpp parity_fixtures.cpp step_meter.cpp
    USES bench training)

# The operators for Python are a shared library made of these same objects. Without interposition
# the compiler inlines as it would for a program, and the programs' linker removes the indirection.
get_target_property(folders_under_ops edgewise_ops EDGEWISE_REACHABLE)
foreach(folder IN LISTS folders_under_ops)
    set_target_properties(edgewise_${folder} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(edgewise_${folder} PRIVATE -fno-semantic-interposition)
endforeach()
