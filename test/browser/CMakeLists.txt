# One test, so that Chromium starts only once. It needs `npm --prefix test/browser ci` to have been run.
add_test(NAME browser COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/all.js)
set_tests_properties(browser PROPERTIES LABELS browser TIMEOUT 600 ENVIRONMENT CLUEC=$<TARGET_FILE:cluec>)
