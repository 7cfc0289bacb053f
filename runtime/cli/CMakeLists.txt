find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|small_blocks).cpp$")
add_library(cluec_commands OBJECT ${sources})
cluec_compile_by_folder(cluec_commands)
target_link_libraries(cluec_commands PUBLIC cluec_runtime PRIVATE CLI11::CLI11)
# spdlog is used header-only, since loading its shared library would double the start-up time.
get_target_property(spdlog_include_dirs spdlog::spdlog INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(cluec_commands SYSTEM PRIVATE ${spdlog_include_dirs})
target_compile_definitions(cluec_commands PRIVATE SPDLOG_FMT_EXTERNAL)
set_property(SOURCE log.cpp libraries/log.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE dispatch.cpp PROPERTY COMPILE_DEFINITIONS CLUEC_VERSION="${PROJECT_VERSION}")

add_executable(cluec main.cpp small_blocks.cpp)
target_link_libraries(cluec PRIVATE cluec_commands)
set_target_properties(cluec PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CLUEC_STATIC AND NOT CLUEC_SANITIZE AND CMAKE_SYSTEM_NAME STREQUAL "Linux"
   AND CADICAL_LIBRARY MATCHES "\\.a$" AND UTF8PROC_LIBRARY MATCHES "\\.a$")
  target_link_options(cluec PRIVATE -static)
endif()
