option(CLUEC_FUZZ "Build the libFuzzer targets, with clang and CLUEC_SANITIZE" OFF)

file(GLOB targets CONFIGURE_DEPENDS *_fuzzer.cpp)
if(NOT CLUEC_FUZZ)
  # They are still compiled, so that they keep up with the code that they test.
  add_library(fuzzers OBJECT ${targets})
  target_compile_options(fuzzers PRIVATE -O0)
  target_link_libraries(fuzzers PRIVATE cluec_test)
  return()
endif()

foreach(library cluec_grammar cluec_compiler cluec_runtime)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

# NAME_fuzzer.cpp gives a program, and a target fuzz_NAME that runs it from the inputs in seeds/NAME.
set(CLUEC_FUZZ_SECONDS 300 CACHE STRING "How long each fuzz_NAME target runs")
add_custom_target(fuzzers)
foreach(source IN LISTS targets)
  get_filename_component(fuzzer ${source} NAME_WE)
  add_executable(${fuzzer} ${source})
  target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${fuzzer} PRIVATE cluec_runtime)
  add_dependencies(fuzzers ${fuzzer})

  string(REGEX REPLACE "_fuzzer$" "" reader ${fuzzer})
  add_custom_target(fuzz_${reader}
    COMMAND ${CMAKE_COMMAND} -E make_directory corpus/${reader}
    COMMAND ${fuzzer} -max_total_time=${CLUEC_FUZZ_SECONDS} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict
            corpus/${reader} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${reader}
    USES_TERMINAL VERBATIM)
endforeach()
target_sources(puzzle_fuzzer PRIVATE ../grammar/outline.cpp)
