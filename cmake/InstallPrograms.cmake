# What the packages and the wheel both hold. The includer sets programs_folder and licenses_folder.

foreach(target IN ITEMS edgewise edgewise-worker edgewise-workbench edgewise_torch_ops
                        edgewise_python_worker edgewise_arrow edgewise_gpu)
    if(TARGET ${target})
        install(TARGETS ${target} DESTINATION ${programs_folder})
    endif()
endforeach()
install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/build.json" DESTINATION ${programs_folder})

foreach(library IN LISTS arrow_libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" library)
    install(FILES "${library}" DESTINATION ${programs_folder}/arrow RENAME ${name})
endforeach()
if(TARGET Arrow)
    file(GLOB arrow_licenses "${EDGEWISE_ARROW}/../pyarrow-*.dist-info/licenses/*")
    install(FILES ${arrow_licenses} DESTINATION ${licenses_folder}/arrow)
endif()

# Installs the copyright files of these Debian packages. A name may have wildcards.
function(edgewise_install_copyrights)
    list(TRANSFORM ARGN REPLACE ".+" "/usr/share/doc/\\0/copyright")
    file(GLOB files ${ARGN})
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME package)
        install(FILES "${file}" DESTINATION ${licenses_folder}/${package})
    endforeach()
endfunction()

edgewise_install_copyrights(libcli11-dev libeigen3-dev libhowardhinnant-date-dev libhwy-dev
    libsqlitecpp-dev libtomlplusplus-dev nlohmann-json3-dev)
