# What `cmake --install` and the packages hold. The programs find each other, and LibTorch, beside
# themselves, so the tree can be moved.

set(programs_folder lib/edgewise)
set(manual_folder share/doc/edgewise)
set(licenses_folder ${manual_folder}/licenses)

include(cmake/InstallPrograms.cmake)
install(DIRECTORY app/python DESTINATION ${programs_folder} PATTERN __pycache__ EXCLUDE)

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/link")
file(CREATE_LINK ../${programs_folder}/edgewise "${PROJECT_BINARY_DIR}/link/edgewise" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/link/edgewise" DESTINATION bin)

configure_file(cmake/InstallLibTorch.cmake.in InstallLibTorch.cmake @ONLY)
install(SCRIPT "${PROJECT_BINARY_DIR}/InstallLibTorch.cmake")

install(CODE "execute_process(COMMAND [[$<TARGET_FILE:edgewise>]] reference --man
    OUTPUT_FILE [[${PROJECT_BINARY_DIR}/edgewise.1]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES "${PROJECT_BINARY_DIR}/edgewise.1" DESTINATION share/man/man1)
install(FILES resources/completion.bash DESTINATION share/bash-completion/completions RENAME edgewise)
if(EDGEWISE_WORKBENCH)
    install(FILES widgets/LICENSE DESTINATION ${manual_folder}/widgets)
    install(FILES resources/edgewise.desktop DESTINATION share/applications)
    install(FILES resources/icons/edgewise.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

install(FILES README.md CHANGELOG.md LICENSE NOTICES.md DESTINATION ${manual_folder})
install(DIRECTORY docs examples DESTINATION ${manual_folder})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME edgewise)
set(CPACK_PACKAGE_FILE_NAME edgewise-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Edgewise maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Trains on CPUs or GPUs, compares runs, and tunes the use of the cores.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_THREADS 0)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS usr/${programs_folder}/libtorch usr/${programs_folder}/arrow)
# What is started or loaded later, which the linker does not know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS openmpi-bin)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, libarchive13, libcurl4")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libhdf5-dev, fonts-wqy-microhei")
if(EDGEWISE_WORKBENCH)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins, fonts-dejavu-core")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", qt6-translations-l10n")
endif()
include(CPack)
