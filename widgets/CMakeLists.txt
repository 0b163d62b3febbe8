add_library(edgewise_widgets STATIC)
set_target_properties(edgewise_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(edgewise_widgets
    PUBLIC edgewise_runs Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6
    PRIVATE Qt6::Svg)

edgewise_folder(edgewise_widgets widgets/support
    core/lab/benchmarks core/runs/results core/runs/search)
edgewise_folder(edgewise_widgets widgets/controls widgets/support)
edgewise_folder(edgewise_widgets widgets/tables widgets/controls)
edgewise_folder(edgewise_widgets widgets/plots widgets/controls)
edgewise_folder(edgewise_widgets widgets/exports widgets/plots)
# No page can use another. Only the window knows them all.
set(pages compare datasets experiment kernels loader partitions queue results runs search tuner
    welcome)
list(TRANSFORM pages PREPEND widgets/pages/)
foreach(page IN LISTS pages)
    edgewise_folder(edgewise_widgets ${page} widgets/exports widgets/tables)
endforeach()
edgewise_folder(edgewise_widgets widgets/window ${pages})
edgewise_refuse_stray_files()

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(edgewise_widgets icons PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${icons})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(edgewise_widgets manual PREFIX / BASE "${PROJECT_SOURCE_DIR}"
    FILES ${manual} "${PROJECT_SOURCE_DIR}/CHANGELOG.md" "${PROJECT_SOURCE_DIR}/NOTICES.md")

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
foreach(source IN LISTS translations)
    cmake_path(GET source STEM name)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${source}" VERBATIM
        COMMAND "${EDGEWISE_LRELEASE}" -silent -nounfinished "${source}" -qm "${compiled}")
    list(APPEND compiled_translations "${compiled}")
endforeach()
qt_add_resources(edgewise_widgets translations PREFIX /translations
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled_translations})
