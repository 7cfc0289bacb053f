# What `cmake --install` and CPack put in place.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})
set(generated ${CMAKE_CURRENT_BINARY_DIR})

add_executable(describe_cluec describe.cpp)
target_link_libraries(describe_cluec PRIVATE cluec_commands)
add_custom_command(OUTPUT cluec.1 cluec.bash _cluec COMMAND describe_cluec DEPENDS describe_cluec)

# The program in the build folder may hold a copy of glibc, which may not be passed on without the means to
# link it anew. The one that is installed uses the system's.
add_executable(installed_cluec ../cli/main.cpp)
target_link_libraries(installed_cluec PRIVATE cluec_commands)
set_target_properties(installed_cluec PROPERTIES OUTPUT_NAME cluec)
if(CLUEC_STATIC AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_link_options(installed_cluec PRIVATE -static-libstdc++ -static-libgcc)
endif()

add_custom_target(installed_files ALL DEPENDS cluec.1 cluec.bash _cluec)
add_dependencies(installed_files installed_cluec cluec_library)

file(READ ../../LICENSE licence)
file(READ NOTICES notices)
file(GENERATE OUTPUT copyright CONTENT "${licence}\n${notices}")

install(TARGETS installed_cluec cluec_library)
install(FILES ${generated}/cluec.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/cluec.bash DESTINATION ${data}/bash-completion/completions RENAME cluec)
# zsh looks in vendor-completions for Debian's packages, and in site-functions for everything else.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/)usr$\" AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${generated}/_cluec\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${data}/zsh/\${folder}\")")
install(DIRECTORY ../api/cluec TYPE INCLUDE)
install(DIRECTORY ../themes ../../examples ../../grammar/editors DESTINATION ${data}/cluec)
install(DIRECTORY ../../docs TYPE DOC)
install(FILES ../../README.md ../../LICENSE NOTICES ${generated}/copyright TYPE DOC)
install(FILES ${PROJECT_BINARY_DIR}/studio.html DESTINATION ${data}/cluec OPTIONAL)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cluec)
get_filename_component(cadical_folder ${CADICAL_LIBRARY} DIRECTORY)
configure_package_config_file(cluecConfig.cmake.in cluecConfig.cmake INSTALL_DESTINATION ${cmake_folder}
                              PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(cluecConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${generated}/cluecConfig.cmake ${generated}/cluecConfigVersion.cmake DESTINATION ${cmake_folder})

set(CPACK_GENERATOR TGZ)
find_program(DPKG dpkg)
if(DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The cluec maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Solves, checks, explains and generates logic puzzles.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, libcadical-dev, libutf8proc-dev, libbdd-dev")
include(CPack)
