# The source tree is a stack of folders. A folder names those that it uses, which must have been
# declared before it, and the build fails if it includes a header from anywhere else.

# edgewise_folder(<target> <folder> <used folder>...)
#
# Adds every source under the folder to the target. Folders are relative to the project's root.
function(edgewise_folder target folder)
    set(reachable ${folder})
    foreach(used IN LISTS ARGN)
        get_property(reachable_from_used GLOBAL PROPERTY "EDGEWISE_REACHABLE_${used}")
        if(NOT reachable_from_used)
            message(FATAL_ERROR "${folder} uses ${used}, which must be declared before it.")
        endif()
        list(APPEND reachable ${reachable_from_used})
    endforeach()
    list(REMOVE_DUPLICATES reachable)
    set_property(GLOBAL PROPERTY "EDGEWISE_REACHABLE_${folder}" "${reachable}")
    set_property(GLOBAL APPEND PROPERTY EDGEWISE_FOLDERS ${folder})

    set(directory "${PROJECT_SOURCE_DIR}/${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${directory}/*.cpp")
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${directory}/*.h")
    list(JOIN reachable "|" allowed)
    string(REPLACE "/" "-" name "${folder}")
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}.layering")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DDIRECTORY=${directory}" "-DALLOWED=${allowed}"
                "-DSTAMP=${stamp}" -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayering.cmake"
        DEPENDS ${sources} ${headers} COMMENT "Checking what ${folder} includes" VERBATIM)
    # Everything is built on edgewise_base, so every build runs the check.
    add_custom_target(${name}-layering DEPENDS "${stamp}")
    add_dependencies(edgewise_base ${name}-layering)
    target_sources(${target} PRIVATE ${sources})
    edgewise_headers(${target} ${headers})
endfunction()

# The target all_verify_interface_header_sets compiles each of these headers on its own, since a
# unity build hides a missing include. Highway's -inl.h files only compile inside its own loop.
function(edgewise_headers target)
    list(FILTER ARGN EXCLUDE REGEX "-inl\\.h$")
    set_target_properties(${target} PROPERTIES VERIFY_INTERFACE_HEADER_SETS ON)
    target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS "${PROJECT_SOURCE_DIR}" FILES ${ARGN})
endfunction()

# edgewise_core_library(<folder> [USES <folder>...] [PUBLIC ...] [PRIVATE ...])
#
# Makes core/<folder> a library, named after its last part: core/data/store is edgewise_store.
function(edgewise_core_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
    cmake_path(GET folder FILENAME name)
    add_library(edgewise_${name} STATIC)
    list(TRANSFORM arg_USES REPLACE "^([a-z]+/)?([a-z]+)$" "edgewise_\\2" OUTPUT_VARIABLE libraries)
    target_link_libraries(edgewise_${name} PUBLIC ${libraries} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    list(TRANSFORM arg_USES PREPEND core/)
    edgewise_folder(edgewise_${name} core/${folder} ${arg_USES})
endfunction()

# Fails if a folder of one group can reach a folder of the other, in either direction.
function(edgewise_keep_apart one other)
    get_property(folders GLOBAL PROPERTY EDGEWISE_FOLDERS)
    list(FILTER folders INCLUDE REGEX "^(${one}|${other})/")
    foreach(folder IN LISTS folders)
        get_property(reachable GLOBAL PROPERTY "EDGEWISE_REACHABLE_${folder}")
        if(reachable MATCHES "${one}/" AND reachable MATCHES "${other}/")
            message(FATAL_ERROR "${folder} joins ${one} and ${other}, which must stay apart.")
        endif()
    endforeach()
endfunction()

# Fails if the current directory has C++ that lies in no declared folder, and so escapes the check.
function(edgewise_refuse_stray_files)
    get_property(folders GLOBAL PROPERTY EDGEWISE_FOLDERS)
    list(JOIN folders "|" declared)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" *.cpp *.h)
    list(FILTER files EXCLUDE REGEX "^(${declared})/")
    if(files)
        message(FATAL_ERROR "These files are in no folder that CMakeLists.txt declares: ${files}")
    endif()
endfunction()
