# The module links the libraries of this build, so they must be position-independent and free of sanitizers.
if(TARGET cluec_python AND CMAKE_POSITION_INDEPENDENT_CODE AND NOT CLUEC_SANITIZE)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  set_target_properties(cluec_python PROPERTIES EXCLUDE_FROM_ALL OFF)
  add_test(NAME python COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_wheel.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(python PROPERTIES LABELS package TIMEOUT 600 ENVIRONMENT PYTHON=${Python_EXECUTABLE})
endif()
