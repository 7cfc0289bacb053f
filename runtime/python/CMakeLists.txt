# The Python package. It is laid out in python/ under the build folder, and the target `wheel` packs what the
# component `python` installs. The libraries must have been compiled as position-independent code.
find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
find_path(PYBIND11_INCLUDE_DIR pybind11/pybind11.h)
if(NOT Python_FOUND OR NOT PYBIND11_INCLUDE_DIR)
  add_custom_target(
    wheel
    COMMAND ${CMAKE_COMMAND} -E echo "The wheel needs Python's headers and pybind11 (python3-dev, pybind11-dev)"
    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cluec_binding OBJECT EXCLUDE_FROM_ALL ${sources})
cluec_compile_by_folder(cluec_binding)
set_target_properties(cluec_binding PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(cluec_binding SYSTEM PRIVATE ${PYBIND11_INCLUDE_DIR} ${Python_INCLUDE_DIRS})
target_compile_definitions(cluec_binding PRIVATE CLUEC_VERSION="${PROJECT_VERSION}")
target_link_libraries(cluec_binding PRIVATE cluec_runtime)

Python_add_library(cluec_python MODULE WITH_SOABI $<TARGET_OBJECTS:cluec_binding>
                   $<TARGET_OBJECTS:cluec_runtime>)
set(package ${PROJECT_BINARY_DIR}/python/cluec)
set_target_properties(cluec_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package}
                      EXCLUDE_FROM_ALL ON INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Another module in the process may hold its own CaDiCaL, so ours is hidden.
  target_link_options(cluec_python PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
# Debian's static BuDDy cannot go into a shared object. The shared one comes first, and the wheel carries it.
find_library(BUDDY_SHARED_LIBRARY bdd REQUIRED)
target_link_libraries(cluec_python PRIVATE ${BUDDY_SHARED_LIBRARY} cluec_runtime)

file(GLOB python_files CONFIGURE_DEPENDS cluec/*.py cluec/*.pyi cluec/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(path IN LISTS python_files)
  get_filename_component(name ${path} NAME)
  file(CREATE_LINK ${path} ${package}/${name} SYMBOLIC)
endforeach()

install(FILES ${python_files} DESTINATION cluec COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS cluec_python
        RUNTIME_DEPENDENCIES PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|dl|pthread|gcc_s|stdc\\+\\+|c\\+\\+)\\.)" "^/usr/lib/"
        LIBRARY DESTINATION cluec COMPONENT python EXCLUDE_FROM_ALL)

add_custom_target(
  wheel
  COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/wheel_backend.py ${PROJECT_BINARY_DIR}
          ${PROJECT_BINARY_DIR}/dist
  DEPENDS cluec_python VERBATIM)
