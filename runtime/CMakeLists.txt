file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "^${CMAKE_CURRENT_SOURCE_DIR}/(api|cli|package|python|studio)/")
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "^${CMAKE_CURRENT_SOURCE_DIR}/(score|strategy)/")  # The studio calls neither.
endif()
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.lp *.txt *.js *.css *.html)
list(FILTER assets EXCLUDE REGEX "CMakeLists.txt$|^(python|studio)/")

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${embedded} "-DFILES=${assets}" -P support/embed.cmake
  DEPENDS ${assets} support/embed.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  VERBATIM)

cluec_add_layer(runtime ${sources} ${embedded})
target_include_directories(cluec_runtime SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR} ${BOOST_MULTIPRECISION_INCLUDE_DIR}
                           ${UTF8PROC_INCLUDE_DIR} ${BUDDY_INCLUDE_DIR})
target_link_libraries(cluec_runtime PUBLIC cluec_compiler
                      PRIVATE ${CADICAL_LIBRARY} ${BUDDY_LIBRARY} Threads::Threads
                              $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(studio)
endif()
add_subdirectory(api)
if(CLUEC_PROGRAM)
  add_subdirectory(cli)
endif()
if(CLUEC_PROGRAM AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(package)
  add_subdirectory(python)
endif()
