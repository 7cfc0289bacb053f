# One test, so that the browsers run one after another. It needs `npm --prefix test/browser ci` to have been run.
add_test(NAME browser COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/all.js)
set_tests_properties(browser PROPERTIES LABELS browser TIMEOUT 1200 ENVIRONMENT CLUEC=$<TARGET_FILE:cluec>)
