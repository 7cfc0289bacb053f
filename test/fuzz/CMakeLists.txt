option(CLUEC_FUZZ "Build the libFuzzer targets, with clang and CLUEC_SANITIZE" OFF)

file(GLOB targets CONFIGURE_DEPENDS *_fuzzer.cpp)
if(NOT CLUEC_FUZZ)
  # They are still compiled, so that they keep up with the code that they test.
  add_library(fuzzers OBJECT ${targets})
  target_compile_options(fuzzers PRIVATE -O0)
  target_link_libraries(fuzzers PRIVATE cluec_test)
  return()
endif()

# The answer reader is built on its own, which spares building the rest of the runtime.
add_library(answer_reader STATIC ${PROJECT_SOURCE_DIR}/runtime/check/read_answer.cpp
            ${PROJECT_SOURCE_DIR}/runtime/check/name_index.cpp ${PROJECT_SOURCE_DIR}/runtime/support/json.cpp)
target_include_directories(answer_reader PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(answer_reader PUBLIC cluec_compiler PRIVATE nlohmann_json::nlohmann_json)
foreach(library cluec_grammar cluec_compiler answer_reader)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

add_custom_target(fuzzers)
foreach(source IN LISTS targets)
  get_filename_component(fuzzer ${source} NAME_WE)
  add_executable(${fuzzer} ${source})
  target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${fuzzer})
endforeach()
target_link_libraries(table_fuzzer PRIVATE cluec_grammar)
target_link_libraries(puzzle_fuzzer PRIVATE cluec_compiler)
target_link_libraries(model_fuzzer PRIVATE cluec_compiler)
target_link_libraries(answer_fuzzer PRIVATE answer_reader)
target_sources(puzzle_fuzzer PRIVATE ../grammar/outline.cpp)
