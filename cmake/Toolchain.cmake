# Warnings, and the compiler cache and fast linker where they are installed.

set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    list(APPEND warnings -Wno-restrict)  # GCC 12 reports this inside std::string's own operator+
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${warnings}>")

# Later versions name some templates' symbols in another way than the GCC that built LibTorch.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 18)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fclang-abi-compat=17>")
endif()

# A static library need not wait for those that it uses.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# Otherwise CMake leaves room for a change with an empty entry, which means the working folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(EDGEWISE_CCACHE ccache)
if(EDGEWISE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With relative paths, the builds with and without CUDA share the objects that lack LibTorch.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${CMAKE_SOURCE_DIR}" "${EDGEWISE_CCACHE}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold EDGEWISE_HAS_MOLD)
if(EDGEWISE_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)
