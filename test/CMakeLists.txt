find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
cluec_add_layer(test ${support_sources})
target_link_libraries(cluec_test PUBLIC cluec_runtime GTest::gmock rapidcheck)
target_compile_definitions(cluec_test PRIVATE CLUEC_PROGRAM="$<TARGET_FILE:cluec>")
set_property(SOURCE support/program.cpp PROPERTY COMPILE_DEFINITIONS CLUEC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Each folder that holds *_test.cpp files is one test program: test/runtime/solve/ gives solve_test.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS *_test.cpp)
list(TRANSFORM test_files REPLACE "/[^/]+$" "" OUTPUT_VARIABLE suites)
list(REMOVE_DUPLICATES suites)
foreach(folder IN LISTS suites)
  get_filename_component(suite ${folder} NAME)
  file(GLOB suite_sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${suite}_test ${suite_sources})
  cluec_compile_by_folder(${suite}_test)
  # The time goes into the libraries, so optimising the tests would only slow the build.
  target_compile_options(${suite}_test PRIVATE -O0)
  target_link_libraries(${suite}_test PRIVATE cluec_test GTest::gtest_main)
  gtest_discover_tests(${suite}_test TEST_PREFIX ${suite}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
endforeach()
target_link_libraries(generate_test PRIVATE cluec_commands)
target_link_libraries(api_test PRIVATE cluec::cluec)

# Suites that are not GoogleTest programs bring their own build files.
file(GLOB other_suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(build_file IN LISTS other_suites)
  get_filename_component(folder ${build_file} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
