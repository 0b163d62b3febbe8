# Defines the target Arrow. Debian 12 has no package of it, so it comes from the pyarrow wheel, whose
# C++ libraries need no Python. Any installation with the same layout will do.

set(EDGEWISE_ARROW "$ENV{EDGEWISE_ARROW}" CACHE PATH "Folder with Apache Arrow's libraries and include")
if(NOT EDGEWISE_ARROW)
    message(WARNING "EDGEWISE_ARROW is not set, so this build will not read or write Parquet and Arrow.")
    return()
endif()
set(arrow_libraries "")
foreach(name IN ITEMS arrow parquet)
    file(GLOB found "${EDGEWISE_ARROW}/lib${name}.so.*" "${EDGEWISE_ARROW}/lib/lib${name}.so.*")
    list(FILTER found INCLUDE REGEX "\\.so\\.[0-9]+$")
    if(NOT found OR NOT EXISTS "${EDGEWISE_ARROW}/include/${name}")
        message(FATAL_ERROR
            "No Apache Arrow in '${EDGEWISE_ARROW}'. Pass -DEDGEWISE_ARROW=DIR, where DIR is the "
            "folder of Python's package pyarrow, or let ./run download it.")
    endif()
    list(GET found 0 found)
    list(APPEND arrow_libraries "${found}")
endforeach()

add_library(Arrow INTERFACE IMPORTED)
target_include_directories(Arrow INTERFACE "${EDGEWISE_ARROW}/include")
target_link_libraries(Arrow INTERFACE ${arrow_libraries})
# As for LibTorch, the path leads through a link beside the programs, where an installation has a copy.
cmake_path(GET found PARENT_PATH arrow_folder)
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
file(CREATE_LINK "${arrow_folder}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/arrow" SYMBOLIC)
