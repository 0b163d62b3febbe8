# Warnings, and the compiler cache and fast linker where they are installed.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # GCC 12 reports this inside std::string's own operator+
endif()

# A static library need not wait for those that it uses.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

find_program(EDGEWISE_CCACHE ccache)
if(EDGEWISE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${EDGEWISE_CCACHE}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold EDGEWISE_HAS_MOLD)
if(EDGEWISE_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)
