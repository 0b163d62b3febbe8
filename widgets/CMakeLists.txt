add_library(edgewise_widgets STATIC
    backend.cpp controls.cpp main_window.cpp message_bar.cpp run_details.cpp text.cpp
    models/preview_model.cpp models/tables.cpp
    pages/bench_form.cpp pages/bench_view.cpp pages/kernels_page.cpp
    pages/datasets_page.cpp pages/experiment_page.cpp pages/export_dialog.cpp
    pages/import_dialog.cpp pages/import_preview_view.cpp
    pages/parameter_field.cpp pages/partitions_page.cpp pages/path_field.cpp pages/run_view.cpp
    pages/runs_page.cpp pages/welcome_page.cpp
    pages/loader_page.cpp pages/parameter_fields.cpp plots/loader_plot.cpp plots/pipeline_view.cpp
    pages/tuner_form.cpp pages/tuner_page.cpp pages/tuning_view.cpp
    plots/core_map.cpp plots/trial_axes.cpp plots/tuning_plots.cpp
    plots/bench_plots.cpp plots/image_file.cpp plots/partition_plots.cpp
    plots/dataset_plots.cpp plots/panel_plot.cpp plots/rank_breakdown.cpp plots/run_plots.cpp)
set_target_properties(edgewise_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(edgewise_widgets
    PUBLIC edgewise_bench edgewise_results Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6
    PRIVATE Qt6::Svg)
