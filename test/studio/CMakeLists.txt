# These run on the studio in this build folder, and are reported as skipped if `./run studio` has not made one.
foreach(suite parity browsers)
  add_test(NAME studio.${suite} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.js)
  set_tests_properties(studio.${suite} PROPERTIES LABELS browser TIMEOUT 1200 SKIP_RETURN_CODE 77
                       ENVIRONMENT "CLUEC=$<TARGET_FILE:cluec>;CLUEC_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
set_tests_properties(studio.browsers PROPERTIES RUN_SERIAL ON)
