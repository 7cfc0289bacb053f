file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
cluec_add_layer(compiler ${sources})
target_link_libraries(cluec_compiler PUBLIC cluec_grammar)
