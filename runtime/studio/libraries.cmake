# What stands in for the system's libraries in a WebAssembly build. build.sh has put their sources in
# CLUEC_SOURCES, and links to the header-only ones in its `include`.
enable_language(C)
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)

set(BOOST_MULTIPRECISION_INCLUDE_DIR ${CLUEC_SOURCES}/include)
foreach(library Threads::Threads taocpp::pegtl fmt::fmt nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${CLUEC_SOURCES}/include)
endforeach()

# Builds the sources as a library, and names it and its headers as find_library and find_path would.
function(cluec_add_dependency name folder)
  add_library(${name} STATIC ${ARGN})
  target_compile_options(${name} PRIVATE -O2 -w)
  set(${name}_LIBRARY ${name} PARENT_SCOPE)
  set(${name}_INCLUDE_DIR ${folder} PARENT_SCOPE)
endfunction()

file(GLOB sources ${CLUEC_SOURCES}/cadical/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(cadical|mobical|ccadical|ipasir|signal).cpp$")
cluec_add_dependency(CADICAL ${CLUEC_SOURCES}/cadical/src ${sources})
target_compile_definitions(CADICAL PRIVATE NBUILD QUIET NUNLOCKED)
set_target_properties(CADICAL PROPERTIES CXX_STANDARD 11 UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# As one unit it compiles several times faster, but these two repeat names from other files.
set_property(SOURCE ${CLUEC_SOURCES}/cadical/src/internal.cpp ${CLUEC_SOURCES}/cadical/src/lookahead.cpp
             PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB sources ${CLUEC_SOURCES}/buddy/src/*.c ${CLUEC_SOURCES}/buddy/src/cppext.cxx)
cluec_add_dependency(BUDDY ${CLUEC_SOURCES}/buddy/src ${sources})
file(CONFIGURE OUTPUT buddy/config.h CONTENT "")  # Its configure script would define only the version.
target_include_directories(BUDDY PRIVATE ${PROJECT_BINARY_DIR}/buddy)
target_compile_definitions(BUDDY PRIVATE PACKAGE_VERSION="2.4" MAJOR_VERSION=2 MINOR_VERSION=4)

cluec_add_dependency(UTF8PROC ${CLUEC_SOURCES}/utf8proc ${CLUEC_SOURCES}/utf8proc/utf8proc.c)
