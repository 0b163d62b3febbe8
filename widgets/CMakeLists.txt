add_library(edgewise_widgets STATIC
    backend.cpp command_palette.cpp controls.cpp field_rows.cpp inspector.cpp log_panel.cpp
    main_window.cpp message_bar.cpp preferences.cpp remembered_layout.cpp run_actions.cpp
    status_line.cpp task_handle.cpp text.cpp theme.cpp translations.cpp workspace_mirror.cpp
    wheel_guard.cpp
    models/preview_model.cpp models/run_columns.cpp models/run_delegates.cpp
    models/run_list_model.cpp models/tables.cpp models/text_table_model.cpp
    pages/bench_form.cpp pages/bench_view.cpp pages/compare_page.cpp pages/comparison_loader.cpp
    pages/datasets_page.cpp pages/experiment_page.cpp pages/experiment_plan.cpp
    pages/export_dialog.cpp pages/import_dialog.cpp pages/import_preview_view.cpp
    pages/kernels_page.cpp pages/loader_page.cpp pages/parameter_field.cpp
    pages/parameter_fields.cpp pages/partitions_page.cpp pages/path_field.cpp pages/queue_page.cpp
    pages/run_exports.cpp pages/run_table.cpp pages/run_view.cpp pages/runs_page.cpp
    pages/tuner_form.cpp pages/tuner_page.cpp pages/tuning_view.cpp pages/value_editor.cpp
    pages/welcome_page.cpp
    plots/bench_plots.cpp plots/comparison_plots.cpp plots/core_map.cpp plots/crosshair.cpp
    plots/dataset_plots.cpp plots/image_file.cpp plots/loader_plot.cpp plots/metric_panels.cpp
    plots/panel_plot.cpp plots/partition_plots.cpp plots/pipeline_view.cpp plots/plot_table.cpp
    plots/rank_breakdown.cpp plots/requested_figure.cpp plots/roofline_plot.cpp plots/run_plots.cpp
    plots/series.cpp plots/series_plot.cpp plots/trial_axes.cpp plots/tuning_plots.cpp)
set_target_properties(edgewise_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(edgewise_widgets
    PUBLIC edgewise_bench edgewise_results Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6
    PRIVATE Qt6::Svg)

file(GLOB embedded CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/icons/*.svg" "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_resources(edgewise_widgets embedded PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${embedded})
