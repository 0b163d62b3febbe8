# edgewise_core_library(<folder> SOURCES ... [USES <folder>...] [PUBLIC ...] [PRIVATE ...])
#
# Makes core/<folder> the library edgewise_<folder>. A folder can only use those declared before
# it, and the build fails if it includes a header from a folder that it does not use.
function(edgewise_core_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PUBLIC;PRIVATE")
    set(target edgewise_${folder})
    list(TRANSFORM arg_SOURCES PREPEND "${folder}/")
    add_library(${target} STATIC ${arg_SOURCES})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    set(reachable ${folder})
    foreach(used IN LISTS arg_USES)
        get_target_property(reachable_from_used edgewise_${used} EDGEWISE_REACHABLE)
        list(APPEND reachable ${reachable_from_used})
        target_link_libraries(${target} PUBLIC edgewise_${used})
    endforeach()
    list(REMOVE_DUPLICATES reachable)
    set_target_properties(${target} PROPERTIES EDGEWISE_REACHABLE "${reachable}")

    set(directory "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    file(GLOB files CONFIGURE_DEPENDS "${directory}/*")
    list(JOIN reachable "|" allowed)
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${folder}.layering")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DDIRECTORY=${directory}" "-DALLOWED=${allowed}"
                "-DSTAMP=${stamp}" -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayering.cmake"
        DEPENDS ${files} COMMENT "Checking what core/${folder} includes" VERBATIM)
    target_sources(${target} PRIVATE "${stamp}")
endfunction()
