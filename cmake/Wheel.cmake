# What the Python package holds besides its own source. scripts/wheel_backend.py then adds the
# system's libraries that these load.

set(programs_folder edgewise_programs/bin)
set(licenses_folder edgewise_programs/licenses)
include(cmake/InstallPrograms.cmake)
if(EDGEWISE_CUDA)
    install(TARGETS edgewise-gpu-check DESTINATION ${programs_folder})
endif()

# Only workers load torch's OpenMP runtime, and a machine without a compiler may have no other.
target_link_options(edgewise PRIVATE "LINKER:--whole-archive,-l:libgomp.a,--no-whole-archive")

edgewise_install_copyrights(libbz2-1.0 libgomp1 libhwloc15 libicu-dev liblzma5 libmetis5
    libpugixml-dev libsqlite3-0 libssl3* liburing2 libutf8proc-dev libxxhash0 libzip-dev libzstd1)
