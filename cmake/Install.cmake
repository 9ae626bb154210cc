# What `cmake --install` copies. The target `wavehone_installed` builds all of it.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_custom_target(wavehone_installed)
add_dependencies(wavehone_installed wavehone wavehone_library wavehone_manuals)

# A library from outside the system's folders, as in a conda environment, must still be found.
set_target_properties(wavehone wavehone_library PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS wavehone)
install(TARGETS wavehone_library EXPORT wavehone INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/wavehone TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wavehone)
install(EXPORT wavehone NAMESPACE wavehone:: FILE wavehoneTargets.cmake DESTINATION ${package_folder})
configure_package_config_file(cmake/wavehoneConfig.cmake.in wavehoneConfig.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(wavehoneConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/wavehoneConfig.cmake cmake/wavehoneFunctions.cmake
              ${PROJECT_BINARY_DIR}/wavehoneConfigVersion.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/wavehone.pc.in wavehone.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wavehone.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(manuals ${PROJECT_BINARY_DIR}/manuals)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${manuals}/wavehone.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manuals}/wavehone.bash DESTINATION ${data}/bash-completion/completions
        RENAME wavehone)
install(FILES ${manuals}/wavehone.zsh DESTINATION ${data}/zsh/site-functions RENAME _wavehone)
install(FILES ${manuals}/wavehone.fish DESTINATION ${data}/fish/vendor_completions.d)

set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/wavehone)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION ${documents})
install(DIRECTORY docs examples DESTINATION ${documents})

include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)
wavehone_install_licences(${documents})
