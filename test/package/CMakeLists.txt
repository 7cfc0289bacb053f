# A sanitized library cannot be linked by a plain consumer.
if(NOT CLUEC_SANITIZE)
  add_test(NAME package COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(package PROPERTIES LABELS package TIMEOUT 600 ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endif()

# Also built here, so that the linter sees it.
add_library(consumer OBJECT consumer/consumer.cpp)
target_link_libraries(consumer PRIVATE cluec::cluec)
