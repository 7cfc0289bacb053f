file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
cluec_add_layer(grammar ${sources})
set_property(SOURCE text/formatted.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
get_target_property(fmt_include_dirs fmt::fmt INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(cluec_grammar SYSTEM PUBLIC $<BUILD_INTERFACE:${fmt_include_dirs}>
                           PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(cluec_grammar PRIVATE $<BUILD_INTERFACE:taocpp::pegtl> ${UTF8PROC_LIBRARY})
